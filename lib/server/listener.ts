import type { RequestListener, Server } from "node:http";
import type { Client } from "./client";
import { guardRequests } from "./middleware/guard-requests";
import { serveBuild, serveSource } from "./next-app";
import { routeRequests } from "./route-requests";

/** Makes what answers one client's requests. */
export type ListenerFor = (client: Client) => RequestListener;

export async function prepareListeners(server: Server, origin: string): Promise<ListenerFor> {
  const dev = process.env.SHOWROOM_DEV === "1";
  const next = dev ? await serveSource(server, origin) : serveBuild(origin);
  return (client) => guardRequests(client, routeRequests(client, next), dev);
}
