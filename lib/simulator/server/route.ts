import { LOGIN } from "./gate";
import type { ServiceRequest } from "./model/call";
import { jsonReply, odataError, type Reply, rowNotFound, WRONG_COMPANY } from "./model/reply";
import { decodeSegment } from "./path";
import { read } from "./read";
import { renderAnswer } from "./render";
import { clearMetadata, formMetadata, wholeMetadata } from "./schema/metadata";
import { write } from "./write";

const SERVER_ANSWERS = new Map([
  ["GetPriorityVersion", "25.0-25.0.0.100"],
  ["GetODataVersion", "4.0"],
  ["GetBinVersion", "25.0.0.100"],
  ["GetLoginName", LOGIN.user],
  ["GetTenantDetails", "Priority Showroom simulator"],
  ["GetModelStatus", "Ready"],
]);

export function route(call: ServiceRequest): Reply {
  const { method, root, tenant } = call;
  const path = decodeSegment(call.path);
  if (method === "POST" && path === "ClearEntityMetadata") return clearMetadata(call);
  const answer = method === "GET" ? serverAnswer(call, path) : undefined;
  if (answer) return answer;
  const company = decodeSegment(root.slice(root.lastIndexOf("/") + 1));
  if (![company, ""].includes(tenant.quirks.onlyCompany)) throw odataError(400, WRONG_COMPANY[call.language]);
  if (method !== "GET") return write(call);
  if (path === "$metadata") return wholeMetadata(call);
  if (/^GETCOMPANIES(\(|$)/.test(path)) return companies(root, path, { NAME: company, TITLE: tenant.company.title });
  if (path !== "") return read(call);
  const forms = [...tenant.company.schema.sets.keys()].map((name) => ({ name, kind: "EntitySet", url: name }));
  return { ...valueReply(root, "", forms), delayMs: tenant.quirks.metadataDelayMs };
}

function serverAnswer(call: ServiceRequest, path: string): Reply | undefined {
  const form = /^GetMetadataFor\(entity='(.*)'\)$/.exec(path)?.[1];
  if (form !== undefined) return formMetadata(call, form);
  const value = SERVER_ANSWERS.get(path.replace(/\(\)$/, ""));
  return value === undefined ? undefined : valueReply(call.root, "Edm.String", value);
}

/** Priority ignores the query options of this set. */
function companies(root: string, path: string, only: { NAME: string; TITLE: string }): Reply {
  const key = path.slice("GETCOMPANIES".length).replace("(NAME=", "(");
  if (key === "") return valueReply(root, path, [only]);
  if (key !== `('${only.NAME}')`) throw rowNotFound();
  return jsonReply(renderAnswer(root, "GETCOMPANIES/$entity", JSON.stringify(only).slice(1, -1)));
}

function valueReply(root: string, context: string, value: unknown): Reply {
  return jsonReply(renderAnswer(root, context, `"value":${JSON.stringify(value)}`));
}
