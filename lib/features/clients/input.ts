import * as z from "zod";
import { LANGUAGES } from "@/lib/core/text/language";

export const SHEET_LISTS = ["parts", "customers", "vendors"] as const;

export type SheetList = (typeof SHEET_LISTS)[number];

/** The largest file of each kind, before it is compressed for the way. */
export const MOST_MEGABYTES = { logo: 10, sheet: 10, metadata: 128, client: 23 };

/** A file from the browser: gzipped, and then in base64. */
export const uploadSchema = z.strictObject({ name: z.string().max(300), data: z.string() });

export type Upload = z.output<typeof uploadSchema>;

/** A person's corrections to how a sheet is read. Rows and columns are counted from 0. */
const sheetChoiceSchema = z.strictObject({
  table: z.int().min(0).optional(),
  headerRow: z.int().min(0).optional(),
  columns: z.record(z.string(), z.int().min(0)).optional(),
  decimalMark: z.enum(["point", "comma"]).optional(),
});

export type SheetChoice = z.output<typeof sheetChoiceSchema>;

export const sheetSchema = z.strictObject({ list: z.enum(SHEET_LISTS), file: uploadSchema, choice: sheetChoiceSchema });

export type UploadedSheet = z.output<typeof sheetSchema>;

export const loginSchema = z.strictObject({ address: z.string().max(2000), token: z.string().max(2000) });

export type Login = z.output<typeof loginSchema>;

const color = z.string().regex(/^#[\da-f]{6}$/i);

export const newClientSchema = z.strictObject({
  name: z.string(),
  language: z.enum(LANGUAGES),
  /** A PNG in base64. */
  logo: z.string().optional(),
  colors: z.strictObject({ bar: color, accent: color }).optional(),
  erp: z.union([
    z.strictObject({ trade: z.string(), sheets: z.array(sheetSchema).default([]), metadata: uploadSchema.optional() }),
    loginSchema,
  ]),
});

export type NewClient = z.output<typeof newClientSchema>;
