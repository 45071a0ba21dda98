import { findBusiness } from "@/lib/simulator/business/find";
import { readBusiness } from "@/lib/simulator/business/read";
import { createCompany } from "@/lib/simulator/simulated-company";
import { type Measurement, sideBySide, timed } from "./measurement";

export async function businessFigures(): Promise<Measurement[]> {
  const business = readBusiness(findBusiness().file);
  const make = (size: number): (() => Promise<number>) =>
    timed(() => createCompany({ business, today: "2026-05-01", size }).rows("ORDERS"));
  const work = "Making three years of books, at ten times the size";
  return [{ work, unit: "ms", atMost: 12, beside: "At the usual size", ...(await sideBySide(3, make(10), make(1))) }];
}
