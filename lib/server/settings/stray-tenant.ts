import { readFileSync, statSync } from "node:fs";
import type { Env } from "@/lib/core/env/env";
import { decodeSavedText } from "@/lib/core/env/saved-text";
import { Failure } from "@/lib/core/errors/failure";

const SERVICE_ROOT = /^\W*https?:\/\/\S+\/odata\/priority\b/i;
const ADDRESS_NAME = /^PRIORITY\w*?(URL|URI|HOST|SERVER|ROOT|ENDPOINT|TENANT|DOMAIN)$/i;
const LOGIN_NAME = /^PRIORITY_(?!(USER|PASSWORD|TOKEN)$)\w*(USER|USERNAME|LOGIN|PASS|PASSWORD|PWD|PAT|TOKEN|API_KEY)$/i;

// Notepad adds .txt, Explorer hides it, and a browser saves a download without its leading dot. Next reads the last.
const MISNAMED_FILES = [".env.txt", "env.txt", "env", ".env.env", ".env.local"];

const HINT = "To use the simulator, add --simulator.";

/** Someone who meant to reach a tenant must not be answered by the simulator. */
export function refuseStrayTenant(env: Env): void {
  const [name] =
    Object.entries(env).find(([key, value]) => ADDRESS_NAME.test(key) || SERVICE_ROOT.test(value ?? "")) ?? [];
  if (name) {
    const message = `${name} seems to name a tenant, but the setting for that is PRIORITY_URL.`;
    throw new Failure("invalid_input", message, `Rename it. ${HINT}`);
  }
  const file = MISNAMED_FILES.find(
    (misnamed) =>
      statSync(misnamed, { throwIfNoEntry: false })?.isFile() &&
      /^[^#\n]*PRIORITY_\w*URL/im.test(decodeSavedText(readFileSync(misnamed))),
  );
  if (file) throw new Failure("invalid_input", `${file} names a tenant, but only .env is read.`, `Rename it. ${HINT}`);
}

/** A sentence about settings that hold a login under a name that is not read, if there are any. */
export function strayLogin(env: Env): string {
  const names = Object.keys(env).filter((name) => LOGIN_NAME.test(name));
  return names.length > 0 ? ` These are not read, so rename them: ${names.join(", ")}.` : "";
}
