import { mkdirSync } from "node:fs";
import type { BackupOwner } from "@/lib/core/client-folder/backup";
import { holdState } from "@/lib/core/client-folder/folder";
import type { ApiClient } from "@/lib/server/api-client";
import { findInstance } from "@/lib/server/instance";
import type { Settings } from "@/lib/server/settings/settings";
import { companyAddress } from "@/lib/server/settings/target";
import { wantedClient } from "@/lib/server/wanted-client";
import { operatorApi } from "./join";

export function backupOwner({ client, target }: Settings): BackupOwner {
  if (client !== undefined) return { client };
  return { erp: target.kind === "simulator" ? "the simulator" : companyAddress(target.tenant.root) };
}

/**
 * Works on a state folder through the app that owns it, or else keeps apps out of it meanwhile. It starts none, since
 * an app does not start on a damaged folder.
 */
export async function withStateOwner<T>(settings: Settings, work: (app?: ApiClient) => Promise<T>): Promise<T> {
  const instance = await findInstance(settings.stateDir);
  if (instance) return work(operatorApi(instance, wantedClient(settings, false)));
  mkdirSync(settings.stateDir, { recursive: true, mode: 0o700 });
  const release = holdState(settings.stateDir);
  return work().finally(release);
}
