import { stringify } from "csv-stringify/sync";
import type { Key, Row } from "@/lib/core/catalog/address";
import type { JournalFilter } from "./journal";
import type { FieldChange, Write } from "./write";
import type { Writes } from "./writes";

const COLUMNS =
  "number time holder role client run action parents form key status decision decided_by decided_at sent_at transactions tag before requested after problem request erased_by_reset write_id also_changed not_put_back".split(
    " ",
  );

const keyText = (key: Key): string => Object.values(key).join(" / ");

function byField(changes: FieldChange[] = []): Record<string, unknown> | undefined {
  const entries = changes.map(({ field, before, after }) => [field, { before, after }]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function toCsvLine(write: Write): Record<string, unknown> {
  const { agent, decision, record, values, problem } = write;
  const after = record && Object.keys(values).map((field): [string, Row[string]] => [field, record[field] ?? null]);
  return {
    ...write,
    ...agent,
    time: write.createdAt,
    parents: write.parents.map(({ form, key }) => `${form} ${keyText(key)}`).join(" > "),
    key: write.key && keyText(write.key),
    decision: decision && (decision.approved ? "approved" : "declined"),
    decided_by: decision?.by,
    decided_at: decision?.at,
    sent_at: write.sentAt,
    tag: write.tag?.text,
    requested: values,
    after: after && Object.fromEntries(after),
    problem: problem && `${problem.kind}: ${problem.message}`,
    erased_by_reset: write.erased && "yes",
    write_id: write.id,
    also_changed: byField(write.sideEffects),
    not_put_back: byField(write.putBack?.left),
  };
}

/** Every entry that the filter keeps, newest first. The byte order mark makes Excel read Hebrew. */
export function journalCsv(page: Writes["page"], filter: JournalFilter): ReadableStream<Uint8Array> {
  let { before } = filter;
  let first = true;
  return new ReadableStream({
    pull(controller) {
      const { writes, hasOlder } = page({ ...filter, before });
      const options = {
        columns: COLUMNS,
        header: first,
        bom: first,
        escape_formulas: true,
        record_delimiter: "\r\n",
        quoted_string: true,
      };
      controller.enqueue(Buffer.from(stringify(writes.map(toCsvLine), options)));
      before = writes.at(-1)?.number;
      first = false;
      if (!hasOlder) controller.close();
    },
  });
}
