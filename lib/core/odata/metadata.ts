import { defaultColumns } from "@/lib/core/catalog/dictionary";
import { findDocumentDay } from "@/lib/core/catalog/findings";
import { parseFormSchema } from "@/lib/core/catalog/parse-schema";
import type { Schema } from "@/lib/core/catalog/schema";
import { withDeadline } from "./deadline";
import type { Erp } from "./erp";
import { parseRefusal } from "./errors";
import { withQuery } from "./paths";
import type { Answer } from "./transport";

// The vendor's cloud drops a request after three minutes.
const TIME_LIMIT_MS = 180_000;

const GREETING_MS = 30_000;

function ask(erp: Erp, path: string, onBytes?: Parameters<Erp["raw"]>[2], eachMs = TIME_LIMIT_MS): Promise<Answer> {
  return withDeadline(TIME_LIMIT_MS, new AbortController().signal, async (whole) => {
    // The queue holds a request back after a 429, so this waits out others who have used up the minute.
    for (;;) {
      const answer = await withDeadline(eachMs, whole, (signal) =>
        erp.raw({ method: "GET", path }, { signal, urgent: true }, onBytes),
      );
      if (answer.status !== 429) return answer;
    }
  });
}

/**
 * A first request that is answered at once, and so tells a server out of reach and a refused login from a slow schema.
 * Until one has proved the login, requests go one at a time, and all would wait behind that schema.
 */
export async function greet(erp: Erp): Promise<void> {
  const { status, text } = await ask(erp, "GetPriorityVersion()", undefined, GREETING_MS);
  if (status === 401) throw parseRefusal(status, text);
}

/** Known documents are asked for a day to come, since some tenants take minutes even over their first row. */
function firstRead(form: string): string {
  const day = findDocumentDay({ name: form, fields: (defaultColumns(form) ?? []).map((name) => ({ name })) });
  return withQuery(form, { filter: day && `${day} ge ${new Date().getFullYear() + 2}-01-01T00:00:00Z`, top: 1 });
}

/** One form's schema, or nothing if the tenant has no such form open. Priority prepares it when the form is first read. */
export async function downloadFormSchema(erp: Erp, form: string): Promise<Schema | undefined> {
  async function attempt(): Promise<Schema | undefined | "absent"> {
    const { status, text } = await ask(erp, `GetMetadataFor(entity='${form}')`);
    if (status < 300) return parseFormSchema(form, text);
    // Priority answers 500 to a name that it does not know.
    if ([400, 404, 500].includes(status)) return "absent";
    throw parseRefusal(status, text);
  }
  let schema = await attempt();
  if (!schema) {
    await ask(erp, firstRead(form));
    schema = await attempt();
  }
  return schema === "absent" ? undefined : schema;
}

/** The tenant's `$metadata` as it came. Large tenants take over a minute to send it. */
export async function downloadMetadata(
  erp: Erp,
  onBytes: (bytes: number, totalBytes: number | undefined) => void,
): Promise<string> {
  const { status, text } = await ask(erp, "$metadata", onBytes);
  if (status >= 300) throw parseRefusal(status, text);
  return text;
}
