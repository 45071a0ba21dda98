import { parse, serialize } from "cookie";
import { bearerOf, digest, sameSecret } from "./secrets";

/** Who may use the screens. They belong to the operator; an agent's token never opens them. */
export interface Access {
  /** The address at which people and agents reach the app. */
  origin: string;
  /** The first-try exception: anyone may view the screens, and MCP needs no token. */
  open: boolean;
  /** Where the link leads. */
  startPage: string;
  /** Signs its opener in as the operator. */
  link: string;
  isOperator(headers: { cookie?: string | null; authorization?: string | null }): boolean;
  /** The `Set-Cookie` value that signs a browser in, if `key` is the link's. */
  signIn(key: string): string | undefined;
}

export const KEY_PARAMETER = "key";
const COOKIE_SECONDS = 30 * 24 * 3600;

export function createAccess({
  origin,
  open,
  startPage,
  secret,
}: Pick<Access, "origin" | "open" | "startPage"> & { secret: string }): Access {
  // Browsers share cookies between ports, so each app on a machine needs a name of its own.
  const name = `showroom-${digest(`name:${secret}`).slice(0, 8)}`;
  const session = digest(`session:${secret}`);
  return {
    origin,
    open,
    startPage,
    link: `${origin}/?${KEY_PARAMETER}=${secret}`,
    isOperator: ({ cookie, authorization }) =>
      sameSecret(parse(cookie ?? "")[name], session) || sameSecret(bearerOf(authorization), secret),
    signIn: (key) =>
      sameSecret(key, secret)
        ? serialize(name, session, { httpOnly: true, sameSite: "lax", path: "/", maxAge: COOKIE_SECONDS })
        : undefined,
  };
}
