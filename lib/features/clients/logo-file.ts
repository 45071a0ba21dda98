import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@/lib/core/auth/secrets";
import { Failure } from "@/lib/core/errors/failure";
import { MAX_LOGO_KILOBYTES } from "@/lib/core/policy/branding";
import { localize } from "@/lib/core/text/localize";

const PNG_SIGNATURE = "89504e470d0a1a0a";

/** The browser turns every logo into a small PNG, which can hold no script. Gives the file's name. */
export function saveLogo(folder: string, base64: string): string {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.toString("hex", 0, 8) !== PNG_SIGNATURE || bytes.length > MAX_LOGO_KILOBYTES * 1024)
    throw new Failure("invalid_input", localize("clientErrors.notPng", { most: MAX_LOGO_KILOBYTES }), "");
  const name = `logo-${digest(base64).slice(0, 8)}.png`;
  writeFileSync(join(folder, name), bytes);
  return name;
}
