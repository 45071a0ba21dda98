import type { Problem } from "@/lib/core/errors/failure";
import type { Tenant } from "@/lib/core/odata/tenant";
import type { Rule } from "@/lib/core/policy/rules";
import type { Language, Localized } from "@/lib/core/text/language";
import type { Login, UploadedSheet } from "./input";

/** How a sheet was read, for a person to check and correct. */
export interface SheetPreview {
  /** A workbook's tabs. A text file has none. */
  tabs: string[];
  table: number;
  headerRow: number;
  headings: string[];
  /** The first rows below the headings. */
  sample: string[][];
  /** What a column may be. */
  fields: { name: string; label: Localized }[];
  columns: Record<string, number>;
  rows: number;
  notes: Localized[];
  /** Why no rows come of it until it is corrected. */
  problem?: Problem;
}

/** What the simulator and the app's settings contribute to a new client. */
export interface ClientMaker {
  previewSheet(trade: string, sheet: UploadedSheet): Promise<SheetPreview>;
  /** The text of a business file: the trade's, with these sheets for its lists. */
  makeBusiness(trade: string, name: string, sheets: UploadedSheet[]): Promise<string>;
  /** What a client of this trade starts with. */
  startingRules(trade: string, language: Language): Rule[];
  /** The way to a tenant under the app's network settings, with no login but this one. */
  reachTenant(login: Login): Tenant;
}
