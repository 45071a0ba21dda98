export interface TokenInfo {
  id: string;
  holder: string;
  role: string;
  /** One from the settings cannot be revoked on the Connect page. */
  origin: "settings" | "made" | "temporary";
  createdAt?: string;
  /** The id of the person whose own token it is. */
  person?: string | null;
}

/** Tells one holder's tokens apart. A made token's secret starts with it, so a client's settings show which it has. */
export function tokenCode(id: string): string {
  return id.slice(0, 6);
}

/** An MCP client that has called lately. */
export interface ConnectedClient {
  tokenId: string;
  client: string;
  holder: string;
  role: string;
  lastSeen: string;
  calls: number;
}

/** How a desktop client on this machine starts the `mcp` command for this tenant and profile. */
export interface StdioCommand {
  command: string;
  args: string[];
}

/** What the Connect page shows. */
export interface ConnectInfo {
  mcpUrl: string;
  /** The role of a client with no token, where one is let in. */
  anonymousRole?: string;
  roles: string[];
  clients: ConnectedClient[];
  /** Empty unless the operator asks. */
  tokens: TokenInfo[];
  /** Missing unless the operator asks. */
  stdio?: StdioCommand;
  /** Whether other machines can reach the app. */
  shared: boolean;
  /** Missing unless the operator asks, and has made one. */
  viewLink?: string;
}

/** Only a hash of the secret is kept, so it is shown this once. */
export interface NewToken extends TokenInfo {
  secret: string;
}
