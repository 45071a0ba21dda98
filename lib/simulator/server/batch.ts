import type { IncomingHttpHeaders } from "node:http";
import * as z from "zod";
import { parseBody } from "./model/body";
import type { ServiceRequest } from "./model/call";
import { catchRejection, emptyError, jsonReply, odataError, type Reply } from "./model/reply";
import { type BatchPart, findBoundary, multipartReply, parseMultipart } from "./multipart";
import { route } from "./route";

const MAX_REQUESTS = 100;

const partSchema = z.object({
  id: z.string().optional(),
  method: z.string().toUpperCase(),
  url: z.string(),
  body: z
    .unknown()
    .optional()
    .transform((body) => JSON.stringify(body) ?? ""),
  dependsOn: z.array(z.string()).default([]),
});

const batchSchema = z.object({ requests: z.array(partSchema) });

/** Parts run in order, each with its own status. Nothing is undone when one fails. */
export function batch(
  call: ServiceRequest,
  { accept = "", "content-type": contentType = "" }: IncomingHttpHeaders,
): Reply {
  const { quirks } = call.tenant;
  if (quirks.batchRefused) throw odataError(501, "$batch is not supported");
  const replies = new Map<string, Reply>();
  const boundary = findBoundary(contentType);
  const requests = boundary ? parseMultipart(call.body, boundary) : parseBody(call.body, batchSchema).requests;
  if (requests.length > MAX_REQUESTS) throw odataError(400, `A batch holds at most ${MAX_REQUESTS} requests.`);
  const ids = requests.map(({ id }, position) => id ?? String(position + 1));
  if (new Set(ids).size < ids.length) throw odataError(400, "Each request in a batch needs an id of its own.");
  for (const [position, part] of requests.entries()) {
    replies.set(
      ids[position] ?? "",
      catchRejection(() => route(toCall(part, call, replies))),
    );
  }
  const isMultipart =
    quirks.batchAnswersMultipart || accept.includes("multipart") || (boundary && !accept.includes("json"));
  const all = [...replies.values()];
  return {
    ...(isMultipart ? multipartReply(replies) : jsonReply(`{"responses":[${[...replies].map(renderPart).join(",")}]}`)),
    dropped: all.some(({ dropped }) => dropped),
    delayMs: all.reduce((sum, { delayMs = 0 }) => sum + delayMs, 0),
  };
}

function toCall(part: BatchPart, batchCall: ServiceRequest, earlier: Map<string, Reply>): ServiceRequest {
  const { root } = batchCall;
  const failed = part.dependsOn.find((id) => (earlier.get(id)?.status ?? 400) >= 400);
  if (failed !== undefined) throw odataError(424, `The request '${failed}' that this one depends on did not succeed.`);
  const url = part.url.replace(/^\$([^/?]+)/, (whole, id: string) => earlier.get(id)?.headers?.location ?? whole);
  const prefix = [`${root}/`, `${new URL(root).pathname}/`, "/"].find((start) => url.startsWith(start)) ?? "";
  if (!prefix && /^https?:/.test(url)) throw emptyError(404);
  if (prefix !== `${root}/` && batchCall.tenant.quirks.batchNeedsWholeUrls)
    throw odataError(400, "The address of a request in a batch must be absolute.");
  const [path = "", ...query] = url.slice(prefix.length).split("?");
  return { ...batchCall, method: part.method, path, query: query.join("?"), body: part.body };
}

/** A JSON body goes in as it is, so one that is cut breaks the whole batch. */
function renderPart([id, { status, headers = {}, body }]: [string, Reply]): string {
  const content = headers["content-type"]?.includes("json") ? body : JSON.stringify(body);
  return `${JSON.stringify({ id, status, headers }).slice(0, -1)}${body && `,"body":${content}`}}`;
}
