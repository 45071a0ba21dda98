import { createHash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

/**
 * Where a reading stopped. The state stays on the server, since a total's groups would not fit a model's context,
 * and it is never changed, so a cursor can be used twice.
 */
export interface Cursors {
  /**
   * `question` is all that must be the same when the cursor comes back; `size` about the number of values held.
   * `sharesWith` is an earlier cursor that holds the same values, which then count only once.
   */
  save(question: unknown, state: object, size: number, sharesWith?: string): string;
  load<State extends object>(cursor: string, question: unknown): State;
}

interface Saved {
  owner: string;
  questionHash: string;
  state: object;
}

const LIFE_MS = 3_600_000;
const MAX_CURSORS = 2000;
const MAX_VALUES = 5_000_000;

/** A question can hold 200,000 values, too many to keep with each cursor. */
function hash(question: unknown): string {
  return createHash("sha256").update(JSON.stringify(question)).digest("base64");
}

/** Gives each owner its own view of one bounded store. */
export function createCursorStore(): (owner: string) => Cursors {
  const saved = new LRUCache<string, Saved>({ max: MAX_CURSORS, maxSize: MAX_VALUES, ttl: LIFE_MS });
  return (owner) => ({
    save(question, state, size, sharesWith = "") {
      const earlier = saved.get(sharesWith);
      if (earlier) saved.set(sharesWith, { ...earlier }, { size: 1, noUpdateTTL: true });
      const cursor = randomBytes(9).toString("base64url");
      saved.set(cursor, { owner, questionHash: hash(question), state }, { size: Math.min(size + 1, MAX_VALUES / 2) });
      return cursor;
    },
    load<State>(cursor: string, question: unknown): State {
      const found = saved.get(cursor);
      if (found?.owner !== owner) {
        throw new Failure("invalid_input", localize("errors.unknownCursor"), "Call again without a cursor.");
      }
      if (found.questionHash !== hash(question)) {
        throw new Failure(
          "invalid_input",
          localize("errors.otherCursor"),
          "Repeat the earlier call's arguments exactly, or call without a cursor.",
        );
      }
      return found.state as State;
    },
  });
}
