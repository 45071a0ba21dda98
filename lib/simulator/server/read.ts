import type { ServiceRequest } from "./model/call";
import type { Quirks } from "./model/quirks";
import { jsonReply, type Reply, rowNotFound, serverFault } from "./model/reply";
import { type PathTarget, resolvePath } from "./path";
import { type Options, parseOptions } from "./query/options";
import { countMatches, selectPage } from "./query/select-rows";
import { renderAnswer, renderMembers, renderObjects } from "./render";

export function read(call: ServiceRequest): Reply {
  const { tenant } = call;
  const target = resolvePath(call);
  const options = parseOptions(call, target.table.type);
  const reply = answer(call, target, options);
  if (tenant.quirks.readsMetered) tenant.transactions++;
  return options.expand.length > 0 ? withExpandFaults(reply, target, options, tenant.quirks) : reply;
}

function answer(
  { root, tenant: { quirks } }: ServiceRequest,
  { table, path, row, count }: PathTarget,
  options: Options,
): Reply {
  if (count) {
    if (quirks.countPathFails) throw serverFault();
    return {
      status: 200,
      body: String(countMatches(table, options, quirks)),
      headers: { "content-type": "text/plain" },
    };
  }
  if (row) return jsonReply(renderAnswer(root, `${path}/$entity`, renderMembers(table, row, options, quirks)));
  if (table.single) {
    if (quirks.emptySingleRow === "notFound") throw rowNotFound();
    return quirks.emptySingleRow === "emptyArray" ? jsonReply("[]") : { status: 204, body: "" };
  }
  const rows = renderObjects(table, selectPage(table, options, quirks), options, quirks);
  const total = options.count ? `"@odata.count":${countMatches(table, options, quirks)}` : "";
  const { columns, key } = table.type;
  // The cards of parts, customers and contacts can have such a date too.
  const isCard = /^(PARTNAME|CUST|PHONE|FIRMA)\b/.test(key.join());
  const isDocument = !isCard && columns.some(({ name }) => name === "CURDATE" || name === "IVDATE");
  const unfilteredMs = quirks.unfilteredReadDelayMs + (isDocument ? quirks.unfilteredDocumentsDelayMs : 0);
  const delayMs = table.ancestors.length === 0 && !options.filter ? unfilteredMs : 0;
  return { ...jsonReply(renderAnswer(root, path, total, `"value":[${rows.join(",")}]`)), delayMs };
}

function withExpandFaults(
  reply: Reply,
  { table }: PathTarget,
  { filter, select, expand }: Options,
  quirks: Quirks,
): Reply {
  const fault = select ? quirks.selectWithExpand : "works";
  if (fault === "reset") return { ...reply, dropped: true };
  const lacksKey = table.type.key.some((part) => !select?.some(({ name }) => name === part));
  const isCut = fault === "cut" || (fault === "cutWithoutKey" && lacksKey) || (filter && quirks.filterWithExpandCut);
  const firstChildren = reply.body.indexOf(`,"${expand[0]?.link.property}":`);
  return isCut && firstChildren >= 0 ? { ...reply, body: reply.body.slice(0, firstChildren) } : reply;
}
