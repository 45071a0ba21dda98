import { readYamlFile } from "@/lib/core/input/yaml-file";
import { ISRAEL } from "@/lib/simulator/erp/countries/israel";
import { UNITED_STATES } from "@/lib/simulator/erp/countries/united-states";
import type { Country } from "@/lib/simulator/erp/country";
import { type Business, businessSchema } from "./schema";

export const COUNTRIES: Record<Business["country"], Country> = { IL: ISRAEL, US: UNITED_STATES };

export function readBusiness(file: string): Business {
  return readYamlFile(file, businessSchema);
}
