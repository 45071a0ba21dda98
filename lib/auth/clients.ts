import { LRUCache } from "lru-cache";
import type { Role } from "@/lib/policy/roles";
import type { ConnectedClient } from "./connection";

/** Who makes a tool call. All but `client`, which is the program's own word, comes from the token. */
export interface Caller {
  /** What budgets and cursors belong to. */
  tokenId: string;
  holder: string;
  role: Role;
  client: string;
}

/** MCP over HTTP keeps no connection open, so a client counts as connected while it was heard from lately. */
export interface Clients {
  heard(caller: Caller, calledTool: boolean): void;
  left(caller: Caller): void;
  list(): ConnectedClient[];
}

const QUIET_MS = 30 * 60_000;

export function createClients(onChange: () => void): Clients {
  const clients = new LRUCache<string, ConnectedClient>({ max: 200, ttl: QUIET_MS });
  const idOf = ({ tokenId, client }: Caller): string => `${tokenId}/${client}`;
  return {
    heard(caller, calledTool) {
      const { client, holder, role } = caller;
      const calls = (clients.get(idOf(caller))?.calls ?? 0) + Number(calledTool);
      clients.set(idOf(caller), { client, holder, role: role.name, lastSeen: new Date().toISOString(), calls });
      onChange();
    },
    left(caller) {
      clients.delete(idOf(caller));
      onChange();
    },
    list: () => [...clients.values()],
  };
}
