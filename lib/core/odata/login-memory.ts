import { randomBytes, scryptSync } from "node:crypto";
import type { StoredValue } from "@/lib/core/store/key-value-store";
import type { Tenant } from "./tenant";

export interface RefusedLogin {
  at: number;
  salt: string;
  fingerprint: string;
}

// Priority locks a user out after three failures in ten minutes, and a desktop client can restart us that often.
const MEMORY_MS = 600_000;

function fingerprint(tenant: Tenant, salt: string): string {
  return scryptSync(JSON.stringify(tenant), salt, 16).toString("hex");
}

/** Whether these very settings were refused a short while ago, perhaps before a restart. */
export function wasRefused(note: StoredValue<RefusedLogin>, tenant: Tenant): boolean {
  const refused = note.get();
  return (
    refused !== undefined &&
    // The clock may have been set back since.
    Math.abs(Date.now() - refused.at) < MEMORY_MS &&
    refused.fingerprint === fingerprint(tenant, refused.salt)
  );
}

export function refusedLogin(tenant: Tenant): RefusedLogin {
  const salt = randomBytes(16).toString("hex");
  return { at: Date.now(), salt, fingerprint: fingerprint(tenant, salt) };
}
