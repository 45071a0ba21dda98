import * as z from "zod";
import { DEFAULT_LEVELS, LEVELS, type Levels } from "./checks";
import { type Manifest, publicKey } from "./manifest";

/** How a profile has our own tools checked. */
export interface Verification {
  levels: Levels;
  manifest?: Manifest;
}

const level = z.enum(LEVELS);

export const verificationSchema = z.strictObject({
  manifest: z.string().optional().describe("A signed manifest of the app's own tools, which holds them to it"),
  trust: z.array(publicKey).default([]).describe("The public keys that may have signed it"),
  discovery: level.default(DEFAULT_LEVELS.discovery),
  planted: level.default(DEFAULT_LEVELS.planted),
  output: level.default(DEFAULT_LEVELS.output),
});
