import * as z from "zod";
import { type FormPath, formPathShape, type Key, keySchema } from "@/lib/core/catalog/address";

/** Values as a caller gave them. */
export type Given = Record<string, unknown>;

/** What a caller wants written: an update if it has a key, and otherwise a new row. */
export interface Intent extends FormPath {
  key?: Key;
  values: Given;
  subforms?: Record<string, Given[]>;
  expect?: Given;
}

export const givenValues = z.record(z.string(), z.unknown());

/** Some clients fill an optional text with "", which therefore counts as no id. */
export const requestId = z.string().max(200).optional();

export const personsIntent = z.strictObject({
  ...formPathShape,
  key: keySchema.optional(),
  values: givenValues,
  expect: givenValues.optional(),
  request_id: requestId,
});

export const writeReference = z.strictObject({ id: z.string() });
