import { EventEmitter, once, setMaxListeners } from "node:events";
import type { Person } from "@/lib/core/auth/person";
import { newSecret } from "@/lib/core/auth/secrets";
import { Failure, isFailure, toProblem } from "@/lib/core/errors/failure";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import { listClaimTurns } from "./claims";
import { changed, type JournalEntry } from "./entry";
import { endIfLapsed, stillPending, watchForLapses } from "./expiry";
import type { Intent } from "./intent";
import { type Journal, openJournal } from "./journal";
import { createKeyedMutex } from "./keyed-mutex";
import { wasOverwritten } from "./look";
import { checkMayApprove } from "./own-approval";
import { propose, type WriteProposal } from "./propose";
import { putBack } from "./put-back";
import { checkSameArguments, findByRequestId, findIdentical, identifyRequest } from "./repeats";
import { execute, NOT_KNOWN, reconcile } from "./send";
import { OPERATOR, refusedAtOnce, type Write } from "./write";
import { type OnExchange, type WriteContext, withOwnReading } from "./write-context";

export interface MadeWrite {
  write: Write;
  /** This is an earlier write, and no new one was made. */
  repeated: boolean;
  /** Another recent write that adds the very same thing. `own` says that it has the same author. */
  identical?: { write: Write; own: boolean };
}

/** The one path of a write, for agents and people. A `signal` ends only the wait for a write, never the write. */
export interface Writes {
  make(proposal: WriteProposal): Promise<MadeWrite>;
  /** `by` is whom the journal names, if not the operator. `reason` is passed on to the agent. */
  approve(id: string, signal: AbortSignal, by?: Person | string, reason?: string): Promise<Write>;
  decline(id: string, by?: Person | string, reason?: string): Write;
  /** Restores an update's old values, as the operator, and gives the last write that this took. */
  putBack(id: string): Promise<Write>;
  /** With `tokenId`, only a write of that token's. */
  get(id: string, tokenId?: string): Write;
  /** Waits while a write is pending or being sent, and looks it up if it is unknown. */
  follow(id: string, signal: AbortSignal): Promise<Write>;
  markAcknowledged: Journal["markAcknowledged"];
  pending(): Write[];
  page: Journal["page"];
  runs: Journal["runs"];
  /** Hears of every change, starting with those that the last stop left to be made. */
  watch(listener: (write: Write) => void): void;
  /** Runs `restore` while nothing is being written, and expires all that waits for approval. */
  reset(restore: () => Promise<void>): Promise<void>;
  close(): void;
}

function afterStop({ sentAt, problem, restored }: Write): Partial<Write> {
  if (sentAt) return { status: "unknown", problem: problem ?? NOT_KNOWN };
  if (restored) {
    const reason = localize("writes.reasons.restored");
    const hint = "Look for it in Priority before making it again.";
    return { status: "expired", problem: { kind: "conflict", message: reason.en, hint, reason } };
  }
  const message = "Priority Showroom stopped before this write was sent.";
  return {
    status: "refused",
    problem: {
      kind: "unavailable",
      message,
      hint: "It is safe to make it again.",
      reason: localize("writes.reasons.stopped"),
    },
  };
}

/** Trouble with the activity log, such as a full disk, must not break off a write halfway. */
function logging(log: () => void): void {
  try {
    log();
  } catch (error) {
    if (!isFailure(error, "storage_failed")) console.error(error);
  }
}

export function openWrites(services: WriteContext["services"]): Writes {
  const { activity, changes, database } = services;
  const journal = openJournal(database);
  const turns = createKeyedMutex();
  const events = new EventEmitter();
  const stop = new AbortController();
  setMaxListeners(0, events, stop.signal);
  const salt = keyValueStore<string>(database, "tag-salt");
  if (!salt.get()) salt.set(newSecret());

  function save(next: JournalEntry): JournalEntry {
    stop.signal.throwIfAborted();
    const { id, record, status } = next.write;
    const isOpen = status === "pending_approval" || status === "sending";
    const entry = journal.save(
      isOpen ? next : { ...next, unsent: undefined, rowBefore: status === "unknown" ? next.rowBefore : undefined },
    );
    changes.announce("writes", ...(record || status === "unknown" ? ["rows"] : []));
    logging(() => events.emit("change", entry.write));
    events.emit(id);
    return entry;
  }

  async function saveWhenPossible(entry: JournalEntry): Promise<JournalEntry> {
    try {
      return save(entry);
    } catch (error) {
      if (!isFailure(error, "storage_failed")) throw error;
      await once(events, "recovery", { signal: stop.signal });
      return saveWhenPossible(entry);
    }
  }
  database.onRecovery(() => events.emit("recovery"));
  const writeContext: WriteContext = {
    services,
    journal,
    save,
    saveWhenPossible,
    stopping: stop.signal,
    salt: salt.get() ?? "",
  };

  function getEntry(id: string, tokenId?: string): JournalEntry {
    const entry = journal.get(id);
    if (!entry || entry.tokenId !== (tokenId ?? entry.tokenId))
      throw new Failure("not_found", localize("errors.noSuchWrite"), "Give the write_id that this token was given.");
    return endIfLapsed(writeContext, entry);
  }

  /** Requests go to the tool call that made the write, even once it has returned. */
  function createExchangeLogger({ agent }: Write, whileRunning?: OnExchange): OnExchange {
    return (exchange) =>
      logging(() => {
        const call = agent && !stop.signal.aborted ? activity.detail(agent.call) : undefined;
        if (call && call.status !== "running") activity.update(call, { exchanges: [...call.exchanges, exchange] });
        else whileRunning?.(exchange);
      });
  }

  /** An unforeseen error must not leave a write `sending` for ever. */
  async function inTurn({ write }: JournalEntry, work: (entry: JournalEntry) => Promise<unknown>): Promise<void> {
    try {
      await turns.take(write, listClaimTurns(services.profile.rules, write), () => work(getEntry(write.id)));
    } catch (error) {
      if (stop.signal.aborted) return;
      const problem = toProblem(error);
      const entry = getEntry(write.id);
      if (entry.write.status !== "sending") return;
      const ended = changed(entry, entry.write.sentAt ? afterStop(entry.write) : { status: "refused", problem });
      await saveWhenPossible(ended).catch(toProblem);
    }
  }

  async function lookUp(unknown: JournalEntry, signal: AbortSignal): Promise<void> {
    const work = inTurn(unknown, async (entry) => {
      if (entry.write.status === "unknown" && !entry.write.erased)
        await reconcile(writeContext, entry, createExchangeLogger(entry.write));
    });
    if (!signal.aborted) await Promise.race([work, once(signal, "abort")]);
  }

  async function waitWhile(id: string, statuses: Write["status"][], signal: AbortSignal): Promise<Write> {
    while (statuses.includes(getEntry(id).write.status) && !signal.aborted) {
      await once(events, id, { signal }).catch(() => undefined);
    }
    return getEntry(id).write;
  }

  function decide(id: string, approved: boolean, by: Person | string = OPERATOR, reason?: string): JournalEntry {
    const entry = getEntry(id);
    const { status, decision } = entry.write;
    if (decision?.approved === approved || (!decision && status === "refused")) return entry;
    if (status !== "pending_approval")
      throw new Failure("conflict", localize("errors.noLongerPending", { status }), "See the journal.");
    if (approved && typeof by !== "string") checkMayApprove(services.profile, by, entry.write);
    const decider = typeof by === "string" ? { by } : { by: by.name, person: by.id };
    const made = { approved, ...decider, at: new Date().toISOString(), reason: reason || undefined };
    const decided = save(changed(entry, { status: approved ? "sending" : "declined", decision: made }));
    if (approved) void inTurn(decided, (own) => execute(writeContext, own, createExchangeLogger(own.write)));
    return decided;
  }

  async function findOrPropose(proposal: WriteProposal): Promise<{ entry: JournalEntry; repeated: boolean }> {
    const { queryContext, agent } = proposal;
    const reconcileEarlier = (earlier: JournalEntry): Promise<void> =>
      lookUp(earlier, queryContext.requestOptions.signal);
    const request = { tokenId: agent?.caller.tokenId ?? OPERATOR, idempotency: identifyRequest(proposal) };
    const first = findByRequestId(journal, request);
    if (first?.write.status === "unknown") await reconcileEarlier(first);
    // Before any check, since the write itself may have changed what the checks look at.
    const named = findByRequestId(journal, request);
    if (named) {
      checkSameArguments(named, request.idempotency);
      return { entry: named, repeated: true };
    }
    const proposed = await propose(writeContext, proposal, reconcileEarlier);
    const { write } = proposed.entry;
    if (!proposed.repeated || request.idempotency || !(await wasOverwritten(queryContext, write))) return proposed;
    journal.markAcknowledged(write);
    return propose(writeContext, proposal, reconcileEarlier);
  }

  async function make(proposal: WriteProposal): Promise<MadeWrite> {
    const { signal, onExchange } = proposal.queryContext.requestOptions;
    const { entry, repeated } = await findOrPropose(proposal);
    const { id, status } = entry.write;
    if (!repeated && status === "sending")
      void inTurn(entry, (own) => execute(writeContext, own, createExchangeLogger(own.write, onExchange)));
    const twin = repeated ? undefined : findIdentical(journal, entry);
    const identical = twin && { write: twin.write, own: twin.tokenId === entry.tokenId };
    return { write: await waitWhile(id, ["sending"], signal), repeated, identical };
  }

  /** On a clock of its own, so that a closed tab does not leave a row half restored. */
  async function makePutBackStep(putsBack: string, intent: Intent): Promise<Write> {
    const { write } = await withOwnReading(writeContext, undefined, (queryContext) =>
      make({ intent, queryContext, putsBack }),
    );
    journal.markAcknowledged(write);
    const problem = refusedAtOnce(write);
    if (problem) throw Failure.from(problem);
    return write;
  }

  function withIdentical(write: Write): Write {
    const entry = write.status === "pending_approval" && journal.get(write.id);
    const twin = entry && findIdentical(journal, entry)?.write;
    return twin ? { ...write, identical: { status: twin.status, key: twin.key } } : write;
  }

  const cutShort = journal.inStatus("sending").map((entry) => save(changed(entry, afterStop(entry.write))).write);
  watchForLapses(writeContext);

  return {
    make,
    approve: async (id, signal, by, reason) => waitWhile(decide(id, true, by, reason).write.id, ["sending"], signal),
    decline: (id, by, reason) => decide(id, false, by, reason).write,
    putBack: (id) =>
      putBack(
        () => getEntry(id).write,
        (intent) => makePutBackStep(id, intent),
      ),
    get: (id, tokenId) => getEntry(id, tokenId).write,
    async follow(id, signal) {
      const entry = getEntry(id);
      if (entry.write.status === "unknown") await lookUp(entry, signal);
      return waitWhile(id, ["pending_approval", "sending"], signal);
    },
    markAcknowledged: journal.markAcknowledged,
    pending: () =>
      stillPending(writeContext)
        .map(({ write }) => withIdentical(write))
        .reverse(),
    page(filter) {
      stillPending(writeContext);
      const { writes, hasOlder } = journal.page(filter);
      return { writes: writes.map(withIdentical), hasOlder };
    },
    runs: journal.runs,
    watch(listener) {
      cutShort.forEach(listener);
      events.on("change", listener);
    },
    async reset(restore) {
      await turns.takeAll(async () => {
        for (const entry of stillPending(writeContext)) save(changed(entry, { status: "expired" }));
        await restore();
        journal.erase();
      });
    },
    close: () => stop.abort(),
  };
}
