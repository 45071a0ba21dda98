import { randomUUID } from "node:crypto";
import * as z from "zod";

const clientInfo = z.object({ name: z.string(), title: z.string().optional() }).optional().catch(undefined);
const requestId = z.union([z.string(), z.number()]).optional().catch(undefined);

/** The little of a message that is needed before the SDK reads it. */
export const messageSchema = z
  .object({
    id: requestId,
    method: z.string().optional(),
    params: z
      .object({
        requestId,
        clientInfo,
        _meta: z.object({ "io.modelcontextprotocol/clientInfo": clientInfo }).optional(),
      })
      .optional(),
  })
  .catch({});

export type Message = z.output<typeof messageSchema>;

export const SESSION_HEADER = "mcp-session-id";
const MAX_NAME = 60;

/**
 * The server keeps no sessions, so a client outlives a restart and an abandoned one costs nothing. The id that a
 * 2025 client is given only carries its name, and tells its request numbers from another client's.
 */
export function newSessionId(client: string): string {
  return `${randomUUID()}.${Buffer.from(client).toString("base64url")}`;
}

export function clientName({ params }: Message, headers: Headers): string {
  const info = params?.clientInfo ?? params?._meta?.["io.modelcontextprotocol/clientInfo"];
  const inSession = Buffer.from(headers.get(SESSION_HEADER)?.split(".")[1] ?? "", "base64url").toString();
  return (info?.title || info?.name || inSession || "MCP").slice(0, MAX_NAME);
}
