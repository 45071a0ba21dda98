import type { StdioCommand } from "@/lib/core/auth/connection";

const NAME = "priority-showroom";

export const HTTP_CLIENTS = ["claudeCode", "cursor", "vsCode", "n8n", "other"] as const;

export const HOSTED_CLIENTS = ["claudeAi", "chatGpt", "copilotStudio"] as const;

export type HostedClient = (typeof HOSTED_CLIENTS)[number];

export type HttpClient = (typeof HTTP_CLIENTS)[number];

function json(settings: object): string {
  return JSON.stringify(settings, null, 2);
}

/** What to paste into a client that speaks Streamable HTTP. */
export function httpSettings(client: HttpClient, url: string, token: string | undefined): string {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  switch (client) {
    case "claudeCode": {
      const header = headers ? ` --header "Authorization: ${headers.Authorization}"` : "";
      return `claude mcp add --transport http ${NAME} "${url}"${header}`;
    }
    case "cursor":
      return json({ mcpServers: { [NAME]: { url, headers } } });
    case "vsCode":
      return json({ servers: { [NAME]: { type: "http", url, headers } } });
    case "n8n":
    case "other":
      return token ? `${url}/${token}` : url;
  }
}

/** Claude Desktop's settings file takes only commands, and no address. */
export function desktopSettings({ command, args }: StdioCommand, role: string): string {
  return json({ mcpServers: { [NAME]: { command, args: [...args, "--role", role] } } });
}
