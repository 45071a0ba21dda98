import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import type { SimulatorLoss } from "@/lib/core/status/status";
import { type Call, createTenant } from "./call";
import { servedDate } from "./clock";
import type { Company } from "./company";
import { quirksSchema, withDefaults } from "./quirks";
import { replyOf } from "./reply";
import { write } from "./write/write";

/** How much of the file came back. */
export interface Restored {
  /** A write that was sent after this moment is not in the company. Missing if the file does not tell. */
  keptUntil?: string;
  /** Set when the file could not be used whole. */
  loss?: SimulatorLoss;
}

/**
 * A company is made from its date, so the file needs only that date and the writes since, one JSON line each.
 * Replaying them also repeats what the rules did to other rows.
 */
export interface KeptCompany {
  company: Company;
  restored: Restored;
  onSaved(call: Call): void;
}

const headSchema = z.object({ today: z.iso.date(), schema: z.string() });

const writeSchema = z.object({
  method: z.string(),
  path: z.string(),
  body: z.string(),
  now: z.string(),
  quirks: quirksSchema
    .pick({ dateOffset: true, dateComparison: true, deleteRefused: true, deepInsertPartlySaved: true })
    .strip(),
  /** By the machine's clock, as the journal's times are. The files of version 0.1 lack it. */
  savedAt: z.iso.datetime().optional(),
});

type SavedWrite = z.output<typeof writeSchema>;
type Create = (today: string) => Company;

const LINE_START = '{"method":"';
const NOTHING_KEPT = new Date(0).toISOString();

/** Restores the writes up to the first that is damaged. A file that is not used whole is kept under another name. */
export function openCompany(file: string, create: Create, today: string): KeptCompany {
  if (!existsSync(file)) return resetCompany(file, create, today);
  const [first = "", ...lines] = new TextDecoder().decode(readFileSync(file)).trim().split(/\s*\n/);
  const head = parseLine(headSchema, first);
  const company = head && create(head.today);
  if (!company || fingerprint(company) !== head.schema) {
    const fresh = create(today);
    const loss = setAside(file, head ? "other_schema" : "damaged");
    return { ...begin(file, fresh, today), restored: { keptUntil: NOTHING_KEPT, loss } };
  }

  const { writes, isWhole } = replay(company, lines);
  const loss = isWhole ? undefined : setAside(file, "damaged");
  if (writes.length < lines.length) {
    writeFileSync(`${file}.new`, [first, ...writes.map((saved) => JSON.stringify(saved))].join("\n"));
    renameSync(`${file}.new`, file);
  }
  const times = writes.flatMap((saved) => saved.savedAt ?? (isWhole ? [] : roughTime(saved))).sort();
  const keptUntil = writes.length === 0 ? NOTHING_KEPT : times.at(-1);
  return { company, restored: { keptUntil, loss }, onSaved: appender(file, "") };
}

export function resetCompany(file: string, create: Create, today: string): KeptCompany {
  const company = create(today);
  rmSync(file, { force: true });
  return begin(file, company, today);
}

/** The file begins with the first write, so a company that nobody changed always ends today. */
function begin(file: string, company: Company, today: string): KeptCompany {
  let append: KeptCompany["onSaved"] | undefined;
  return {
    company,
    restored: { keptUntil: NOTHING_KEPT },
    onSaved(call) {
      append ??= appender(file, JSON.stringify({ today, schema: fingerprint(company) }));
      append(call);
    },
  };
}

/** What a full disk does not take goes in with the next write. */
function appender(file: string, head: string): KeptCompany["onSaved"] {
  let due = head;
  let size = head ? 0 : statSync(file).size;
  let isTorn = false;
  return (call) => {
    const saved = writeSchema.parse({ ...call, quirks: call.tenant.quirks, savedAt: new Date().toISOString() });
    due += `\n${JSON.stringify(saved)}`;
    try {
      mkdirSync(dirname(file), { recursive: true });
      if (isTorn && existsSync(file)) truncateSync(file, size);
      appendFileSync(file, due);
      size += Buffer.byteLength(due);
      due = "";
      isTorn = false;
    } catch (error) {
      isTorn = true;
      console.error(`The simulator cannot save to ${file}. ${(error as Error).message}`);
    }
  };
}

function replay(company: Company, lines: string[]): { writes: SavedWrite[]; isWhole: boolean } {
  const parsed = lines.map((line) => parseLine(writeSchema, line));
  const writes: SavedWrite[] = [];
  for (const [index, line] of lines.entries()) {
    const saved = parsed[index];
    // A kill can leave the last line unfinished. Version 0.1 then wrote on below it.
    const isUnfinished = LINE_START.startsWith(line.slice(0, LINE_START.length)) && !parsed[index + 1]?.savedAt;
    if (!saved && isUnfinished) continue;
    if (!saved || !applyWrite(company, saved)) return { writes, isWhole: false };
    writes.push(saved);
  }
  return { writes, isWhole: true };
}

/** The end of the second in which it was saved, by the company's wall clock. */
function roughTime({ now, quirks }: SavedWrite): string {
  return new Date(Date.parse(servedDate(now, quirks.dateOffset)) + 999).toISOString();
}

/** Whether it saved something, as it did the first time. */
function applyWrite(company: Company, saved: SavedWrite): boolean {
  const tenant = createTenant(company, withDefaults({ ...saved.quirks, closedFormsRefused: false }));
  replyOf(() => write({ ...saved, tenant, root: "", language: "he", query: "" }));
  return tenant.transactions > 0;
}

function setAside(file: string, cause: SimulatorLoss["cause"]): SimulatorLoss {
  let number = 1;
  while (existsSync(`${file}.kept-${number}`)) number++;
  const keptAs = `${file}.kept-${number}`;
  renameSync(file, keptAs);
  return { cause, keptAs };
}

function fingerprint(company: Company): string {
  return createHash("sha256").update(company.metadata("he").body).digest("hex");
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
