import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { readProfile } from "@/lib/core/policy/profile";
import { scratchDir } from "./scratch";

export function profileFile(content: string | Uint8Array) {
  const file = join(scratchDir(), "client.yaml");
  writeFileSync(file, content);
  return file;
}

export const profileOf = (settings: object) => readProfile(profileFile(stringify({ version: 1, ...settings })));
