import * as z from "zod";
import { durationSchema } from "@/lib/core/input/duration";

export const copySchema = z.strictObject({
  forms: z
    .array(z.string().regex(/^[A-Z][A-Z0-9_]*[a-z]*$/, "must be a form's name in capitals, such as ORDERS"))
    .min(1)
    .describe("The top-level forms to keep on disk, with their lines"),
  every: durationSchema(7).default("15m").describe("How often they are refreshed, such as 15m or 2h"),
});

export type CopySettings = z.output<typeof copySchema>;
