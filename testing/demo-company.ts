import { readBusiness } from "@/lib/simulator/business/read";
import { resizeBusiness } from "@/lib/simulator/business/resize";
import type { Business } from "@/lib/simulator/business/schema";
import { type CompanyOptions, createCompany, readClientSchema } from "@/lib/simulator/simulated-company";

export const BUSINESSES = ["tools", "food", "plastics", "wholesale-us"];

/** Every form and story, with some 200 orders. */
export const SMALL = 0.02;

const read = new Map<string, Business>();

function shippedBusiness(name: string): Business {
  if (!read.has(name)) read.set(name, readBusiness(`demos/businesses/${name}.yaml`));
  return read.get(name) as Business;
}

/** A shipped business, by default `tools`. */
export function createDemoCompany({
  name = "tools",
  ...options
}: Omit<CompanyOptions, "business"> & { name?: string }) {
  return createCompany({ business: shippedBusiness(name), ...options });
}

/** `tools` with about this many orders, and parts and customers in the large tenant's proportions. */
export function createSizedCompany(orders: number, today: string) {
  return createCompany({ business: resizeBusiness(shippedBusiness("tools"), orders), today });
}

/** The same, under a client's schema. */
export function createGeneratedCompany(metadata: string, options: Parameters<typeof createDemoCompany>[0]) {
  return createDemoCompany({ ...options, client: readClientSchema(metadata) });
}
