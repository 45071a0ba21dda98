import type { Access } from "@/lib/core/auth/access";

export const INBOX_PATH = "/inbox";

/** The page on which a person decides a write. It grants nothing: they must still sign in. */
export function decisionLink({ sharedOrigin, origin }: Pick<Access, "sharedOrigin" | "origin">, id: string): string {
  return `${sharedOrigin ?? origin}${INBOX_PATH}?write=${id}`;
}
