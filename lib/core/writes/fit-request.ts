import type { Row, Value } from "@/lib/core/catalog/address";
import { isHtml, TEXT_FIELD } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { isTemporal } from "@/lib/core/catalog/values";
import { remarkHtml } from "@/lib/core/entry/remark";
import { compare } from "@/lib/core/odata/filter";
import { listWrittenRows, type ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { fetchRows, type QueryContext } from "@/lib/core/records/query-context";
import { sideRead } from "@/lib/core/records/side-read";
import { createHtmlToText } from "@/lib/core/text/html-to-text";
import { isAbsent } from "./look";
import { isTextForm } from "./special-forms";
import type { WriteRequest } from "./write";

type Body = WriteRequest["body"];

const LONG_AGO = "2015-01-01T00:00:00Z";

/**
 * Most text forms keep HTML, and a few keep plain text. Only a text that is there tells which, so on an empty form a
 * single plain line goes as it is, which suits both.
 */
function fitText(text: string, stored: Value | undefined): string {
  if (stored && !isHtml(String(stored))) {
    const selectors = [{ selector: "p", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } }];
    return isHtml(text) ? createHtmlToText(selectors)(text) : text;
  }
  return isHtml(text) || !text.trim() || (!stored && !/[\n&<>]/.test(text)) ? text : remarkHtml(text);
}

function fitValues(form: Form, values: Body, stored: Row | undefined, zoneAgrees: boolean | undefined): Body {
  const fitted = { ...values };
  for (const { name, type } of form.fields) {
    const value = values[name];
    if (typeof value !== "string") continue;
    // Midnight in the wrong zone can be the day before, while noon in UTC is the same day in any company's.
    if (type === "date" && zoneAgrees === false) fitted[name] = `${value.slice(0, 10)}T12:00:00Z`;
    if (name === TEXT_FIELD && isTextForm(form)) fitted[name] = fitText(value, stored?.[name]);
  }
  return fitted;
}

/** The request with the verb and the formats that suit what Priority holds. `row` is the one that an update changes. */
export function fitRequest(
  { method, path, body }: WriteRequest,
  { formPath: { form }, children = [] }: ProposedWrite,
  row: Row | undefined,
  zoneAgrees: boolean | undefined,
): WriteRequest {
  const fitted = fitValues(form, body, row, zoneAgrees);
  for (const { form: subform } of children) {
    const rows = [body[subform.property]].flat() as Body[];
    const values = rows.map((child) => fitValues(subform, child, undefined, zoneAgrees));
    fitted[subform.property] = subform.single ? values[0] : values;
  }
  // Priority answers 409 to a POST of a row that it has. For text the two verbs are the same.
  const isSingleRow = row && form.single && !isTextForm(form);
  return { method: isSingleRow ? (isAbsent(row) ? "POST" : "PATCH") : method, path, body: fitted };
}

/** Before a day is written to a tenant that has not shown its zone yet: reads one date of the same form. */
export async function sampleZone(queryContext: QueryContext, write: ProposedWrite): Promise<void> {
  const { form } = write.formPath.parents[0] ?? write.formPath;
  const sample = form.fields.find(isTemporal);
  const writesDay = listWrittenRows(write).some((written) =>
    written.form.fields.some(({ name, type }) => type === "date" && written.values[name]),
  );
  if (!sample || !writesDay) return;
  const options = { filter: compare(sample, "ge", LONG_AGO), select: [sample.name], top: 1 };
  await sideRead(queryContext, async (limited) => void (await fetchRows(limited, { parents: [], form }, options)));
}
