export const AUTHORIZE_PATH = "/oauth/authorize";
export const CONSENT_PATH = "/oauth/consent";

/** Open to anyone: the OAuth server checks its own callers. */
export function isOAuthPath(path: string): boolean {
  return /^\/(oauth|\.well-known)\//.test(path);
}
