import { api } from "@/components/api/request";

export const TRADES = ["tools", "food", "plastics", "wholesale-us"] as const;

/** It never settles once the client is open, so that its button stays busy until the new page is there. */
export async function openClient(id: string): Promise<void> {
  await api["clients/open"].post({ id });
  location.replace("/");
  await new Promise(() => undefined);
}
