import { parsePersonTokenId } from "@/lib/core/auth/person";
import { isFailure, toProblem } from "@/lib/core/errors/failure";
import { elapsedSince } from "./elapsed";
import { changed, type JournalEntry } from "./entry";
import { tokenEnded } from "./send";
import type { WriteContext } from "./write-context";

/** Ends a write that waits for an approval which can no longer take effect. */
export function endIfLapsed({ services, save }: WriteContext, entry: JournalEntry): JournalEntry {
  const { status, createdAt, expiresAt = "" } = entry.write;
  if (status !== "pending_approval") return entry;
  if (elapsedSince(createdAt) >= Date.parse(expiresAt) - Date.parse(createdAt))
    return save(changed(entry, { status: "expired" }));
  if (services.tokens.isLive(entry.tokenId)) return entry;
  return save(changed(entry, { status: "refused", problem: toProblem(tokenEnded()) }));
}

/** The writes that can still be approved, newest first. The others are ended on the way. */
export function stillPending(writeContext: WriteContext): JournalEntry[] {
  return writeContext.journal
    .inStatus("pending_approval")
    .map((entry) => endIfLapsed(writeContext, entry))
    .filter(({ write }) => write.status === "pending_approval");
}

const CHECK_MS = 1000;

/** Keeps open screens true. It polls, since a timer set for the expiry would stand still while the computer sleeps. */
export function watchForLapses(writeContext: WriteContext): void {
  function check(): void {
    try {
      stillPending(writeContext);
    } catch (error) {
      // The next round tries again.
      if (!isFailure(error, "storage_failed")) console.error(error);
    }
  }
  const timer = setInterval(check, CHECK_MS).unref();
  // A person may be enabled again before the next round.
  writeContext.services.tokens.onRevoked((id) => parsePersonTokenId(id) && check());
  writeContext.stopping.addEventListener("abort", () => clearInterval(timer));
}
