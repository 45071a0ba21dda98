import { readYamlFile } from "@/lib/core/input/yaml-file";
import type { Country } from "./countries/country";
import { ISRAEL } from "./countries/israel";
import { UNITED_STATES } from "./countries/united-states";
import { type Business, businessSchema } from "./schema";

export const COUNTRIES: Record<Business["country"], Country> = { IL: ISRAEL, US: UNITED_STATES };

export function readBusiness(file: string): Business {
  return readYamlFile(file, businessSchema);
}
