import { createHash } from "node:crypto";
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import { removeSync } from "@/lib/core/env/remove";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import type { SimulatorLoss } from "@/lib/core/status/status";
import { RELEASED_SCHEMA, translateReleased } from "./released-state";
import { createTenant, type ServiceRequest } from "./server/model/call";
import { servedDate } from "./server/model/clock";
import type { Company } from "./server/model/company";
import { quirksSchema, withDefaults } from "./server/model/quirks";
import { catchRejection } from "./server/model/reply";
import { write } from "./server/write";
import type { SimulatedCompany } from "./simulated-company";

/** How much of the file came back. */
export interface Restored {
  /** A write that was sent after this moment is not in the company. Missing if the file does not tell. */
  keptUntil?: string;
  /** Set when the file could not be used whole. */
  loss?: SimulatorLoss;
}

/** One that has the rest of these goes on working from day to day, and can take over a file of version 0.1. */
type Restorable = Company & Partial<Pick<SimulatedCompany, "today" | "continueTo" | "fingerprint" | "facts">>;

/**
 * A company is made from its date, so the file needs only that date and the writes since, one JSON line each.
 * Replaying them also repeats what the rules did to other rows.
 */
export interface KeptCompany<T extends Restorable = Restorable> {
  company: T;
  restored: Restored;
  onSaved(call: ServiceRequest): void;
}

const headSchema = z.object({
  today: z.iso.date(),
  schema: z.string(),
  /** The numbers of the documents that came from a file of version 0.1. */
  carried: z.array(z.string()).optional(),
});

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
  /** How far the company's history had come. */
  day: z.iso.date().optional(),
});

type SavedWrite = z.output<typeof writeSchema>;
type Create<T> = (today: string, carried?: string[]) => T;

const LINE_START = '{"method":"';
const GONE = "The row was one of the former demo company's own.";
const NOTHING_KEPT = new Date(0).toISOString();

/** Restores the writes up to the first that is damaged. A file that is not used whole is kept under another name. */
export function openCompany<T extends Restorable>(file: string, create: Create<T>, today: string): KeptCompany<T> {
  if (!existsSync(file)) return resetCompany(file, create, today);
  const [first = "", ...lines] = new TextDecoder().decode(readFileSync(file)).trim().split(/\s*\n/);
  const head = parseLine(headSchema, first);
  const company = head && create(head.today, head.carried);
  if (company?.fingerprint && [RELEASED_SCHEMA, schemaHash(company)].includes(head?.schema ?? "")) {
    return carry(file, create, today, head?.today ?? today, lines);
  }
  if (!company || fingerprint(company) !== head.schema) {
    const fresh = create(today);
    const loss = setAside(file, head ? "other_schema" : "damaged");
    return { ...begin(file, fresh, today), restored: { keptUntil: NOTHING_KEPT, loss } };
  }

  const { writes, isWhole } = replay(company, lines);
  company.continueTo?.(today);
  const loss = isWhole ? undefined : setAside(file, "damaged");
  if (writes.length < lines.length) rewrite(file, first, writes);
  const times = writes.flatMap((saved) => saved.savedAt ?? (isWhole ? [] : roughTime(saved))).sort();
  const keptUntil = writes.length === 0 ? NOTHING_KEPT : times.at(-1);
  return { company, restored: { keptUntil, loss }, onSaved: appender(file, company, "") };
}

/** Makes today's company, and gives it every write of a version 0.1 file that it will take. The rest are listed. */
function carry<T extends Restorable>(
  file: string,
  create: Create<T>,
  today: string,
  madeOn: string,
  lines: string[],
): KeptCompany<T> {
  const released = lines.flatMap((line) => parseLine(writeSchema, line) ?? []);
  const { writes, numbers, draft } = translateReleased(madeOn, released);
  const company = create(today, numbers);
  const kept: SavedWrite[] = [];
  const problems = lines
    .filter((line) => !parseLine(writeSchema, line))
    .map((line) => `${line}\n  The line is damaged.`);
  const [first] = released;
  const { ORDNAME } = company.facts?.().cast.draft_order ?? {};
  // The draft that the scenarios work on keeps its number, so what was done to it is done to its successor.
  const renaming = first && {
    ...first,
    method: "PATCH",
    path: `ORDERS('${ORDNAME}')`,
    body: JSON.stringify({ ORDNAME: draft }),
  };
  if (renaming && applyWrite(company, renaming).isSaved) kept.push(renaming);
  for (const [index, { method, path, body }] of released.entries()) {
    const write = writes[index];
    const { isSaved = false, refusal = write ? undefined : GONE } = write ? applyWrite(company, write) : {};
    if (write && isSaved) kept.push(write);
    if (refusal)
      problems.push(`${method} ${decodeURIComponent(path)} ${body}\n  ${isSaved ? "Carried in part. " : ""}${refusal}`);
  }
  const head = JSON.stringify({ today, schema: fingerprint(company), carried: numbers });
  const keptAs = freeName(file);
  copyFileSync(file, keptAs);
  const listedIn = `${keptAs}.not-carried.txt`;
  if (problems.length > 0) writeFileSync(listedIn, `${problems.join("\n\n")}\n`);
  rewrite(file, head, kept);
  const loss = problems.length > 0 ? ({ cause: "not_carried", keptAs, listedIn } as const) : undefined;
  return { company, restored: { loss }, onSaved: appender(file, company, "") };
}

function rewrite(file: string, head: string, writes: readonly SavedWrite[]): void {
  replaceFileSync(file, [head, ...writes.map((saved) => JSON.stringify(saved))].join("\n"));
}

export function resetCompany<T extends Restorable>(file: string, create: Create<T>, today: string): KeptCompany<T> {
  const company = create(today);
  removeSync(file);
  return begin(file, company, today);
}

/** The file begins with the first write, so a company that nobody changed always ends today. */
function begin<T extends Restorable>(file: string, company: T, today: string): KeptCompany<T> {
  let append: KeptCompany["onSaved"] | undefined;
  return {
    company,
    restored: { keptUntil: NOTHING_KEPT },
    onSaved(call) {
      append ??= appender(file, company, JSON.stringify({ today, schema: fingerprint(company) }));
      append(call);
    },
  };
}

/** What a full disk does not take goes in with the next write. */
function appender(file: string, company: Restorable, head: string): KeptCompany["onSaved"] {
  let due = head;
  let size = head ? 0 : statSync(file).size;
  let isTorn = false;
  return (call) => {
    const times = { savedAt: new Date().toISOString(), day: company.today?.() };
    const saved = writeSchema.parse({ ...call, quirks: call.tenant.quirks, ...times });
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

function replay(company: Restorable, lines: string[]): { writes: SavedWrite[]; isWhole: boolean } {
  const parsed = lines.map((line) => parseLine(writeSchema, line));
  const writes: SavedWrite[] = [];
  for (const [index, line] of lines.entries()) {
    const saved = parsed[index];
    // A kill can leave the last line unfinished. Version 0.1 then wrote on below it.
    const isUnfinished = LINE_START.startsWith(line.slice(0, LINE_START.length)) && !parsed[index + 1]?.savedAt;
    if (!saved && isUnfinished) continue;
    if (!saved || !applyWrite(company, saved).isSaved) return { writes, isWhole: false };
    writes.push(saved);
  }
  return { writes, isWhole: true };
}

/** The end of the second in which it was saved, by the company's wall clock. */
function roughTime({ now, quirks }: SavedWrite): string {
  return new Date(Date.parse(servedDate(now, quirks.dateOffset)) + 999).toISOString();
}

/** Whether it saved something, as it did the first time, and why not all. */
function applyWrite(company: Restorable, saved: SavedWrite): { isSaved: boolean; refusal?: string } {
  if (saved.day) company.continueTo?.(saved.day);
  const tenant = createTenant(
    company,
    withDefaults({ ...saved.quirks, closedFormsRefused: false, singleRowPostConflicts: false }),
  );
  const { status, body } = catchRejection(() => write({ ...saved, tenant, root: "", language: "en", query: "" }));
  return { isSaved: tenant.transactions > 0, refusal: status === 404 ? GONE : status >= 400 ? body : undefined };
}

function freeName(file: string): string {
  let number = 1;
  while (existsSync(`${file}.kept-${number}`)) number++;
  return `${file}.kept-${number}`;
}

function setAside(file: string, cause: SimulatorLoss["cause"]): SimulatorLoss {
  const keptAs = freeName(file);
  renameSync(file, keptAs);
  return { cause, keptAs };
}

function fingerprint(company: Restorable): string {
  return company.fingerprint?.() ?? schemaHash(company);
}

function schemaHash(company: Company): string {
  return createHash("sha256").update(company.metadata("he").body).digest("hex");
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
