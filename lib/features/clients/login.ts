import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOGIN_FILE } from "@/lib/core/client-folder/folder";
import { readEnvFile } from "@/lib/core/env/env";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { createErp } from "@/lib/core/odata/erp";
import { type RefusedLogin, refusedLogin, wasRefused } from "@/lib/core/odata/login-memory";
import { serviceRoot, type Tenant } from "@/lib/core/odata/tenant";
import type { StoredValue } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import type { Login } from "./input";

const refusal = (why: "wrongAddress" | "wrongToken"): Failure =>
  new Failure("invalid_input", localize(`clientErrors.${why}`), "");

/** As they are pasted: with spaces and direction marks, and the address with a form's name after it. */
export function parseLogin(typed: Login): Login {
  let address: string;
  try {
    address = serviceRoot(typed.address).href.replace(/\/$/, "");
  } catch {
    throw refusal("wrongAddress");
  }
  const token = typed.token.replace(/\p{Cf}/gu, "").trim();
  if (!/^[\w.~+/=-]+$/.test(token)) throw refusal("wrongToken");
  return { address, token };
}

/** The address is kept beside the token, which then goes to no other even if the profile is changed. Other settings stay. */
export function saveLogin(folder: string, { address, token }: Login): void {
  const draft = join(folder, `new.${LOGIN_FILE}`);
  const file = join(folder, LOGIN_FILE);
  const settings = { ...readEnvFile(file), PRIORITY_URL: address, PRIORITY_TOKEN: token };
  const lines = Object.entries(settings).map(([name, value]) => `${name}="${value}"\n`);
  writeFileSync(draft, lines.join(""), { mode: 0o600 });
  renameSync(draft, file);
}

/** Reads one order's number. A login that was just refused is not sent again, since three failures lock the user out. */
export async function testLogin(
  tenant: Tenant,
  refused: StoredValue<RefusedLogin>,
  signal: AbortSignal,
): Promise<{ ordersOpen: boolean }> {
  const erp = createErp({
    tenant,
    loginRefused: wasRefused(refused, tenant),
    onLogin: () => refused.set(refusedLogin(tenant)),
  });
  try {
    await erp.read({ method: "GET", path: "ORDERS?$top=1&$select=ORDNAME" }, { signal, urgent: true });
    return { ordersOpen: true };
  } catch (error) {
    if (isFailure(error, "form_closed")) return { ordersOpen: false };
    if (isFailure(error, "unknown_form")) throw new Failure("invalid_input", localize("clientErrors.notPriority"), "");
    if (isFailure(error, "auth_failed")) throw new Failure("invalid_input", localize("clientErrors.refusedToken"), "");
    throw error;
  } finally {
    erp.close();
  }
}
