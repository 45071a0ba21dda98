import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { type Call, createTenant } from "./call";
import type { Company } from "./company";
import { quirksSchema, withDefaults } from "./quirks";
import { replyOf } from "./reply";
import { write } from "./write/write";

/**
 * A company is made from its date, so the file needs only that date and the writes since, one JSON line each.
 * Replaying them also repeats what the rules did to other rows.
 */
export interface KeptCompany {
  company: Company;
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
});

type Create = (today: string) => Company;

export function openCompany(file: string, create: Create, today: string): KeptCompany {
  const restored = restore(file, create);
  return restored ? keeper(file, restored, undefined) : resetCompany(file, create, today);
}

export function resetCompany(file: string, create: Create, today: string): KeptCompany {
  const company = create(today);
  rmSync(file, { force: true });
  return keeper(file, company, today);
}

/** The file begins with the first write, so a company that nobody changed always ends today. */
function keeper(file: string, company: Company, unsavedDate: string | undefined): KeptCompany {
  let today = unsavedDate;
  return {
    company,
    onSaved(call) {
      if (today) {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, JSON.stringify({ today, schema: fingerprint(company) }));
        today = undefined;
      }
      // The line break comes first, so a line that a kill left unfinished cannot swallow the next.
      appendFileSync(file, `\n${JSON.stringify(writeSchema.parse({ ...call, quirks: call.tenant.quirks }))}`);
    },
  };
}

function restore(file: string, create: Create): Company | undefined {
  const [first = "", ...lines] = orUndefined(() => readFileSync(file, "utf8"))?.split("\n") ?? [];
  const head = orUndefined(() => headSchema.parse(JSON.parse(first)));
  if (!head) return undefined;
  const company = create(head.today);
  if (fingerprint(company) !== head.schema) return undefined;
  for (const line of lines) {
    const saved = orUndefined(() => writeSchema.parse(JSON.parse(line)));
    if (!saved) continue;
    const tenant = createTenant(company, withDefaults({ ...saved.quirks, closedFormsRefused: false }));
    replyOf(() => write({ ...saved, tenant, root: "", language: "he", query: "" }));
  }
  return company;
}

function fingerprint(company: Company): string {
  return createHash("sha256").update(company.metadata("he").body).digest("hex");
}

function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
