import { expect } from "vitest";
import { profileOf } from "./profile";
import { startAnalysis } from "./reports";

/** All that the shipped reports read, but for the subforms of LOGPART. */
export const REPORT_FORMS = [
  "ORDERS",
  "AINVOICES",
  "PORDERS",
  "OBLIGO",
  "WAREHOUSES",
  "LOGPART",
  "PRDPART",
  "CUSTOMERS",
  "PINVOICES",
  "TINVOICES",
];

export const FROM_COPY = "From the local copy";

/** As `startAnalysis`, with a filled copy of these forms. */
export async function startCopy(forms: string[], simulator = {}, { settings = {}, ...options } = {}) {
  const showroom = await startAnalysis(simulator, { profile: profileOf({ copy: { forms }, ...settings }), ...options });
  const { copy } = showroom.services;
  await copy.refresh();
  expect((await copy.status()).groups.flatMap(({ problem }) => problem ?? [])).toEqual([]);
  return { ...showroom, copy };
}
