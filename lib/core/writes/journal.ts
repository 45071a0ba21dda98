import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type Address, addressId, formPathId, formPathShape, keySchema } from "@/lib/core/catalog/address";
import type { Database, Parameter } from "@/lib/core/store/database";
import type { JournalEntry } from "./entry";
import { withoutFiles } from "./special-forms";
import { type JournalPage, type RunTally, WRITE_STATUSES, type Write, type WriteStatus } from "./write";

export const journalFilter = z.strictObject({
  /** The row's own writes, and those of the rows under it. */
  row: z.strictObject({ ...formPathShape, key: keySchema }).optional(),
  run: z.int().optional(),
  write: z.string().optional(),
  /** The id of the person whose agent asked. */
  person: z.string().optional(),
  statuses: z.array(z.enum(WRITE_STATUSES)).optional(),
  /** The rows that agents created, and that are still there. */
  agentsCreations: z.boolean().optional(),
  /** Only entries with a lower number. */
  before: z.int().optional(),
});

export type JournalFilter = z.output<typeof journalFilter>;

/** Every write that was tried, by agents and by people. Whatever `save` returns from is on the disk. */
export interface Journal {
  save(entry: JournalEntry): JournalEntry;
  /**
   * Notes that the author has been given this status, so that the same call again can mean another write. It is not
   * stored: an answer may die with the process, so after a restart nobody is taken to know an outcome.
   */
  markAcknowledged(write: Pick<Write, "id" | "status">): void;
  isAcknowledged(write: Write): boolean;
  get(id: string): JournalEntry | undefined;
  page(filter: JournalFilter): JournalPage;
  /** The latest runs that tried to write, newest first. */
  runs(): RunTally[];
  inStatus(status: WriteStatus): JournalEntry[];
  /** The real writes with this hash of their header since the last reset, newest first. */
  withHeaderHash(hash: string): JournalEntry[];
  /** A token's writes with this request id, newest first. */
  withRequestId(tokenId: string, requestId: string): JournalEntry[];
  /** How many times a token has made this very write, leaving out the times that sent or saved nothing. */
  timesMade(entry: Pick<JournalEntry, "heading" | "fingerprint" | "tokenId">): number;
  created(row: Address): boolean;
  /** Whether a write that was sent after this moment counts as saved. */
  hasSavedAfter(moment: string): boolean;
  /** Marks all that was sent, or sent after a moment, as undone by a reset. */
  erase(after?: string): void;
}

const PAGE_SIZE = 50;
const STAYS_SAVED = "status IN ('written', 'partly_written') AND NOT erased";
const STAYS_CREATED = `write ->> 'action' = 'create' AND ${STAYS_SAVED}`;

interface Stored {
  number: number;
  write: string;
  rest: string;
  erased: number;
}

function parseWrite({ number, write, erased }: Stored): Write {
  return { ...JSON.parse(write), number, erased: erased ? true : undefined };
}

function buildConditions({
  row,
  run,
  write,
  person,
  statuses,
  agentsCreations,
  before,
}: JournalFilter): [string, ...Parameter[]][] {
  const id = row && addressId(row);
  const conditions: ([string, ...Parameter[]] | false | undefined)[] = [
    ["number < ?", before ?? Number.MAX_SAFE_INTEGER],
    // "0" is the character after the slash that joins a row to its subforms.
    id !== undefined && ["(address = ? OR (address >= ? AND address < ?))", id, `${id}/`, `${id}0`],
    run !== undefined && ["run = ?", run],
    write !== undefined && ["id = ?", write],
    person !== undefined && ["write ->> '$.agent.person' = ?", person],
    statuses && ["status IN (SELECT value FROM json_each(?))", JSON.stringify(statuses)],
    agentsCreations && [`run IS NOT NULL AND ${STAYS_CREATED}`],
  ];
  return conditions.filter((condition) => !!condition);
}

export function openJournal(database: Database): Journal {
  const acknowledged = new LRUCache<string, WriteStatus>({ max: 100_000 });
  const entries = (where: string, ...parameters: Parameter[]): JournalEntry[] =>
    database
      .all<Stored>(`SELECT number, write, rest, erased FROM writes WHERE ${where} ORDER BY number DESC`, ...parameters)
      .map((stored) => ({ ...JSON.parse(stored.rest), write: parseWrite(stored) }));

  return {
    save({ write: whole, ...rest }) {
      const write = withoutFiles(whole);
      const { key } = write;
      const saved = database.durably(() =>
        database.get<{ number: number }>(
          // Left to itself, SQLite uses up a number on each update too, and the gaps look like deleted entries.
          `INSERT INTO writes (number, id, status, address, run, heading, request_id, write, rest)
           VALUES (coalesce((SELECT max(number) FROM writes), 0) + 1, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE
           SET status = excluded.status, address = excluded.address, write = excluded.write, rest = excluded.rest
           RETURNING number`,
          write.id,
          write.status,
          key ? addressId({ ...write, key }) : formPathId(write),
          write.agent?.run ?? null,
          rest.heading,
          rest.idempotency?.requestId ?? null,
          JSON.stringify(write),
          JSON.stringify(rest),
        ),
      );
      return { ...rest, write: { ...write, number: saved?.number ?? write.number } };
    },
    markAcknowledged: ({ id, status }) => void acknowledged.set(id, status),
    isAcknowledged: ({ id, status }) => acknowledged.get(id) === status,
    get: (id) => entries("id = ?", id)[0],
    page(filter) {
      const conditions = buildConditions(filter);
      const newest = database.all<Stored>(
        `SELECT number, write, erased FROM writes WHERE ${conditions.map(([sql]) => sql).join(" AND ")}
         ORDER BY number DESC LIMIT ${PAGE_SIZE + 1}`,
        ...conditions.flatMap(([, ...parameters]) => parameters),
      );
      return { writes: newest.slice(0, PAGE_SIZE).map(parseWrite), hasOlder: newest.length > PAGE_SIZE };
    },
    runs: () =>
      database.all<RunTally>(
        `SELECT run, count(*) AS tried, sum(${STAYS_SAVED}) AS saved FROM writes
         WHERE run IS NOT NULL AND status != 'dry_run' GROUP BY run ORDER BY run DESC LIMIT ${PAGE_SIZE}`,
      ),
    inStatus: (status) => entries("status = ? AND NOT erased", status),
    withHeaderHash: (heading) =>
      entries("heading = ? AND status NOT IN ('dry_run', 'refused') AND NOT erased", heading),
    withRequestId: (tokenId, requestId) => entries("request_id = ? AND rest ->> 'tokenId' = ?", requestId, tokenId),
    timesMade: ({ heading, fingerprint, tokenId }) =>
      database.get<{ times: number }>(
        `SELECT count(*) AS times FROM writes WHERE heading = ? AND status NOT IN ('dry_run', 'refused')
         AND rest ->> 'fingerprint' = ? AND rest ->> 'tokenId' = ?`,
        ...[heading, fingerprint, tokenId],
      )?.times ?? 0,
    created: (row) => entries(`address = ? AND ${STAYS_CREATED}`, addressId(row)).length > 0,
    hasSavedAfter: (moment) =>
      database.get(`SELECT 1 FROM writes WHERE ${STAYS_SAVED} AND write ->> 'sentAt' > ? LIMIT 1`, moment) !==
      undefined,
    erase(after = "") {
      database.durably(() =>
        database.run(
          `UPDATE writes SET erased = 1
           WHERE status IN ('written', 'partly_written', 'unknown') AND (?1 = '' OR write ->> 'sentAt' > ?1)`,
          after,
        ),
      );
    },
  };
}
