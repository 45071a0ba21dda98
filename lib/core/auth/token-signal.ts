import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { ANONYMOUS_TOKEN, type Tokens } from "./tokens";

/** Runs a token's call. If the token is revoked meanwhile, `signal` aborts and the call gives nothing of what it read. */
export async function whileTokenIsLive<T>(
  tokens: Tokens,
  tokenId: string,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  function checkLive(): void {
    if (tokenId === ANONYMOUS_TOKEN || tokens.isLive(tokenId)) return;
    throw new Failure(
      "not_allowed",
      "The token was revoked during this call.",
      "Tell the person. A write that had already been sent may be saved: the journal in the app shows it.",
      localize("writes.reasons.tokenEnded"),
    );
  }
  checkLive();
  const revoked = new AbortController();
  const stopListening = tokens.onRevoked((id) => id === tokenId && revoked.abort());
  try {
    return await work(AbortSignal.any([cancelled, revoked.signal])).finally(checkLive);
  } finally {
    stopListening();
  }
}
