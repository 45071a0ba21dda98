import type { Access } from "@/lib/core/auth/access";

export const INBOX_PATH = "/inbox";

export function inboxAddress(id: string): string {
  return `${INBOX_PATH}?write=${id}`;
}

/** The page on which a person decides a write. It grants nothing: they must still sign in. */
export function decisionLink({ sharedOrigin, origin }: Pick<Access, "sharedOrigin" | "origin">, id: string): string {
  return (sharedOrigin ?? origin) + inboxAddress(id);
}
