import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { Failure } from "@/lib/failure";

/**
 * Where a reading stopped. The state stays on the server, since a total's groups would not fit a model's context,
 * and it is never changed, so a cursor can be used twice.
 */
export interface Cursors {
  /** `question` is all that must be the same when the cursor comes back; `size` about the number of values held. */
  save(question: unknown, state: object, size: number): string;
  load<State extends object>(cursor: string, question: unknown): State;
}

interface Saved {
  owner: string;
  question: unknown;
  state: object;
}

const LIFE_MS = 3_600_000;
const MAX_CURSORS = 2000;
const MAX_VALUES = 5_000_000;

/** Gives each owner its own view of one bounded store. */
export function createCursorStore(): (owner: string) => Cursors {
  const saved = new LRUCache<string, Saved>({ max: MAX_CURSORS, maxSize: MAX_VALUES, ttl: LIFE_MS });
  return (owner) => ({
    save(question, state, size) {
      const cursor = randomBytes(9).toString("base64url");
      saved.set(cursor, { owner, question, state }, { size: Math.min(size + 1, MAX_VALUES / 2) });
      return cursor;
    },
    load<State>(cursor: string, question: unknown): State {
      const found = saved.get(cursor);
      if (found?.owner !== owner) {
        throw new Failure(
          "invalid_input",
          "This cursor is not known: it is mistyped, over an hour old, or from before a restart.",
          "Call again without a cursor.",
        );
      }
      if (!isDeepStrictEqual(found.question, question)) {
        throw new Failure(
          "invalid_input",
          "This cursor belongs to another question.",
          "Repeat the earlier call's arguments exactly, or call without a cursor.",
        );
      }
      return found.state as State;
    },
  });
}
