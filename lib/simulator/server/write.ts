import type { EntityType } from "@/lib/core/catalog/schema";
import type { ServiceRequest } from "./model/call";
import type { StoredRow } from "./model/company";
import { catchRejection, jsonReply, keyExists, methodNotAllowed, type Reply, rowNotFound } from "./model/reply";
import { childTable, getLink, type StoredRows, typeNamed } from "./model/table";
import { type PathTarget, resolvePath, rowPath } from "./path";
import { comparableIn, keyColumns } from "./query/compare";
import { rowWithKey } from "./query/key-index";
import { type Options, parseOptions } from "./query/options";
import { renderAnswer, renderMembers } from "./render";
import { createRow, deleteRow, undoCreate, updateRow } from "./write/change-row";
import { type Input, parseWriteInput } from "./write/input";
import { isTextForm, writtenPlainText, writtenText } from "./write/text";

/** How far a request has come through the rows of its body. */
interface Progress {
  line: number;
  created: { table: StoredRows; row: StoredRow }[];
}

export function write(call: ServiceRequest): Reply {
  const { tenant } = call;
  const target = resolvePath(call);
  const paidBefore = tenant.transactions;
  const reply = catchRejection(() => applyWrite(call, target));
  if (tenant.transactions === paidBefore) return reply;
  tenant.onSaved?.(call);
  return { ...reply, dropped: tenant.quirks.writeAnswerLost };
}

function applyWrite(call: ServiceRequest, target: PathTarget): Reply {
  const { method, root, tenant } = call;
  const { table, row, path } = target;
  const allowed = table.single ? ["POST", "PATCH", "DELETE"] : row ? ["PATCH", "DELETE"] : ["POST"];
  if (target.count || !allowed.includes(method) || table.type.columns.length === 0) throw methodNotAllowed(method);
  if (method === "DELETE") {
    if (!row) throw rowNotFound();
    deleteRow(call, table, row);
    return { status: 204, body: "" };
  }
  if (method === "POST" && row && !isTextForm(table.type) && tenant.quirks.singleRowPostConflicts) throw keyExists();
  const input = parseWriteInput(call, table.type);
  const options = answerOptions(call, table.type, [input]);
  const saved = row && method === "PATCH" && tenant.quirks.updateIgnored ? row : saveAll(call, table, row, input);
  const body = renderAnswer(root, `${path}/$entity`, renderMembers(table, saved, options, tenant.quirks));
  const reply = jsonReply(body, method === "POST" ? 201 : 200);
  return {
    ...reply,
    headers: { ...reply.headers, location: `${root}/${rowPath(target, saved.values, tenant.quirks)}` },
  };
}

function saveAll(call: ServiceRequest, table: StoredRows, row: StoredRow | undefined, input: Input): StoredRow {
  const progress: Progress = { line: 0, created: [] };
  try {
    return save(call, table, row, input, progress);
  } catch (error) {
    if (!call.tenant.quirks.deepInsertPartlySaved) {
      for (const created of progress.created.reverse()) undoCreate(call, created.table, created.row);
    }
    throw error;
  }
}

function save(
  call: ServiceRequest,
  table: StoredRows,
  existing: StoredRow | undefined,
  input: Input,
  progress: Progress,
): StoredRow {
  const line = ++progress.line;
  const toText = call.tenant.quirks.plainTextForms.includes(table.property) ? writtenPlainText : writtenText;
  const sent = isTextForm(table.type) ? toText(input.values, (input.append && existing?.values) || {}) : input.values;
  const sentSubforms = input.children.map(({ property }) => property);
  const row = existing ?? createRow(call, table, sent, line, sentSubforms);
  if (existing) updateRow(call, table, existing, sent, line, sentSubforms);
  else progress.created.push({ table, row });
  for (const { property, input: child } of input.children) {
    const children = childTable(table, row, property);
    save(call, children, findChild(call, children, child), child, progress);
  }
  return row;
}

/** The row that a child in a body stands for: a single-row subform's own, or in a PATCH the one with its key. */
function findChild({ method, tenant }: ServiceRequest, children: StoredRows, { values }: Input): StoredRow | undefined {
  if (children.single) return children.rows[0];
  const key = keyColumns(children.type);
  if (method !== "PATCH" || key.length === 0 || !key.every(({ name }) => name in values)) return undefined;
  return rowWithKey(
    children,
    key.map((column) => comparableIn(values, column)),
    tenant.quirks,
  );
}

/** The answer holds the whole row, and the subforms that the request wrote to. */
function answerOptions(call: ServiceRequest, type: EntityType, inputs: Input[]): Options {
  const children = inputs.flatMap((input) => input.children);
  const expand = [...new Set(children.map(({ property }) => property))].map((property) => {
    const link = getLink(type, property);
    const own = children.filter((child) => child.property === property).map(({ input }) => input);
    return { link, options: answerOptions(call, typeNamed(call.tenant.company, link.type), own) };
  });
  return { ...parseOptions({ ...call, query: "" }, type), expand };
}
