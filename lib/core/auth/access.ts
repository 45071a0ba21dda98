import { parse, type SerializeOptions, serialize } from "cookie";
import { digest, newSecret, parseBearer, sameSecret } from "./secrets";

export interface AccessOptions {
  /** The address at which this machine reaches the app. */
  origin: string;
  /** The address at which others do, where they may. */
  sharedOrigin?: string;
  /** The first-try exception: anyone may view the screens, and MCP needs no token. */
  open: boolean;
  /** Handed over: MCP, approvals and the journal, and nothing else. */
  mcpOnly?: boolean;
  /** Where a link or the password leads. */
  startPage: string;
  secret: string;
  password?: string;
}

export interface Credentials {
  cookie?: string | null;
  authorization?: string | null;
}

/** Who may use the screens. They belong to the operator; an agent's token never opens them. */
export interface Access extends Omit<AccessOptions, "secret" | "password"> {
  hasPassword: boolean;
  /** What the names of this app's cookies start with. */
  cookieName: string;
  /** Signs its opener in as the operator. */
  link: string;
  /** Lets its opener watch. It lasts until sharing is turned off, or the app stops. */
  viewLink(): string | undefined;
  shareView(on: boolean): void;
  /** Calls `listener` when the right of these credentials ends. Returns the way to stop listening. */
  onRightEnded(credentials: Credentials, listener: () => void): () => void;
  isOperator(credentials: Credentials): boolean;
  isViewer(credentials: Credentials): boolean;
  /** The `Set-Cookie` value that signs a browser in, if this is a link's key or the password. */
  signIn(given: { key: string } | { password: string }, secure: boolean): string | undefined;
  /** The `Set-Cookie` value that signs the operator out of a browser. */
  signOut(): string;
}

export const KEY_PARAMETER = "key";
export const SESSION_SECONDS = 30 * 24 * 3600;

export function cookieAttributes(secure: boolean): SerializeOptions {
  return { httpOnly: true, sameSite: "lax", path: "/", maxAge: SESSION_SECONDS, secure };
}

export function createAccess({ secret, password, ...options }: AccessOptions): Access {
  // Browsers share cookies between ports, so each app on a machine needs names of its own.
  const operatorCookie = `showroom-${digest(`name:${secret}`).slice(0, 8)}`;
  const viewerCookie = `${operatorCookie}-view`;
  // A new password signs everyone out.
  const session = digest(`session:${secret}:${password ?? ""}`);
  let viewKey: string | undefined;
  const opensView = (key: string | undefined): boolean => viewKey !== undefined && sameSecret(key, viewKey);
  const viewersListeners = new Set<() => void>();

  const access: Access = {
    ...options,
    cookieName: operatorCookie,
    hasPassword: password !== undefined,
    link: `${options.origin}/?${KEY_PARAMETER}=${secret}`,
    viewLink: () => viewKey && `${options.sharedOrigin ?? options.origin}/?${KEY_PARAMETER}=${viewKey}`,
    shareView(on) {
      viewKey = on ? newSecret() : undefined;
      for (const listener of viewersListeners) listener();
    },
    onRightEnded(credentials, listener) {
      // Any other right lasts as long as the process.
      if (!access.open && access.isViewer(credentials) && !access.isOperator(credentials))
        viewersListeners.add(listener);
      return () => viewersListeners.delete(listener);
    },
    isOperator: ({ cookie, authorization }) =>
      sameSecret(parse(cookie ?? "")[operatorCookie], session) || sameSecret(parseBearer(authorization), secret),
    isViewer: ({ cookie }) => opensView(parse(cookie ?? "")[viewerCookie]),
    signIn(given, secure) {
      const attributes = cookieAttributes(secure);
      if ("key" in given && opensView(given.key)) return serialize(viewerCookie, given.key, attributes);
      const isRight =
        "key" in given ? sameSecret(given.key, secret) : password !== undefined && sameSecret(given.password, password);
      return isRight ? serialize(operatorCookie, session, attributes) : undefined;
    },
    signOut: () => serialize(operatorCookie, "", { path: "/", maxAge: 0 }),
  };
  return access;
}
