import { create } from "zustand";
import { CLIENT_HEADER, OTHER_CLIENT_STATUS } from "@/lib/core/status/client-id";

/**
 * A page belongs for its whole life to the client that served it: one ERP under one profile. What it keeps in memory
 * goes with the page, and what it stores goes through `clientStorage`.
 */
function pageClientId(): string {
  return globalThis.showroomVisit?.clientId ?? "";
}

/** The part of one of the browser's storages that is this client's. */
export function clientStorage(storage: Storage): Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  const key = (name: string): string => `${name} ${pageClientId()}`;
  return {
    getItem: (name) => storage.getItem(key(name)),
    setItem: (name, value) => storage.setItem(key(name), value),
    removeItem: (name) => storage.removeItem(key(name)),
  };
}

/** True once the server has said that it now serves another client. The page then shows nothing, and is loaded anew. */
export const useClientReplaced = create<boolean>(() => false);

/** Every request of the screens goes through this, so that none reads or writes another client's ERP. */
export async function fetchForClient(address: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set(CLIENT_HEADER, pageClientId());
  const response = await fetch(address, { ...init, headers });
  if (response.status === OTHER_CLIENT_STATUS) useClientReplaced.setState(true, true);
  return response;
}
