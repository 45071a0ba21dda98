import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import type { ClientParts } from "./client-parts";
import type { Instance } from "./instance";
import { reachErp } from "./reach-erp";
import type { Settings } from "./settings/settings";

/** One profile on one ERP, with all its state and features. */
export interface Client extends ClientParts {
  /** Leaves no timer, worker or file open. */
  close(): Promise<void>;
}

/** The caller must own the state folder. */
export async function openClient(settings: Settings, instance: Instance, switcher: ClientSwitcher): Promise<Client> {
  const undo: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  // The simulator makes its books in its own thread, while this one loads the rest and opens the database.
  const reaching = reachErp(settings);
  const reached = reaching.catch(() => undefined);
  undo.push(async () => (await reached)?.stop?.());
  try {
    const { openClientParts } = await import("./client-parts");
    return { ...(await openClientParts(settings, instance, switcher, reaching, undo)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
