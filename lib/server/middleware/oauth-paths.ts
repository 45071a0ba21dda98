export const AUTHORIZE_PATH = "/oauth/authorize";
export const CONSENT_PATH = "/oauth/consent";

/** Clients look for metadata under the MCP address too, and take a page for a broken server. */
export const isWellKnownPath = (path: string): boolean => /^(\/api\/mcp(\/[^/]+)?)?\/\.well-known(\/|$)/.test(path);

/** Open to anyone: the OAuth server checks its own callers. */
export function isOAuthPath(path: string): boolean {
  return path.startsWith("/oauth/") || isWellKnownPath(path);
}
