import { STATUS_CODES } from "node:http";
import { odataError, type Reply } from "./model/reply";

/** One request of a batch, in either format. */
export interface BatchPart {
  id?: string;
  method: string;
  url: string;
  body: string;
  dependsOn: string[];
}

const ANSWER_BOUNDARY = "batchresponse_1";

export function findBoundary(contentType: string): string | undefined {
  return /multipart\/mixed\s*;.*?boundary="?([^";\r\n]+)/i.exec(contentType)?.[1];
}

function splitHead(text: string): [head: string, rest: string] {
  const [head = "", rest = ""] = text.split(/\r?\n\r?\n(.*)/s);
  return [head, rest];
}

/** The requests of a change set count as if they stood alone, since Priority undoes nothing. */
export function parseMultipart(text: string, boundary: string, isChangeSet = false): BatchPart[] {
  const pieces = text.split(`--${boundary}`);
  if (!pieces.at(-1)?.startsWith("--")) throw odataError(400, "The batch does not end with its boundary.");
  return pieces.slice(1, -1).flatMap((piece) => {
    const [headers, content] = splitHead(piece);
    const inner = isChangeSet ? undefined : findBoundary(headers);
    if (inner) return parseMultipart(content, inner, true);
    const [head, body] = splitHead(content);
    const [, method, url] = /^(\w+) (.+) HTTP\/1\.1/.exec(head) ?? [];
    if (!method || !url) throw odataError(400, "A part of the batch is not an HTTP request.");
    const id = /^content-id:\s*(\S+)/im.exec(`${headers}\n${head}`)?.[1];
    return { id, method: method.toUpperCase(), url, body: body.trim(), dependsOn: [] };
  });
}

export function multipartReply(replies: ReadonlyMap<string, Reply>): Reply {
  const lines = [...replies].flatMap(([id, { status, headers = {}, body }]) => [
    `--${ANSWER_BOUNDARY}`,
    "Content-Type: application/http",
    "Content-Transfer-Encoding: binary",
    `Content-ID: ${id}`,
    "",
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    "",
    body,
  ]);
  return {
    status: 200,
    headers: { "content-type": `multipart/mixed; boundary=${ANSWER_BOUNDARY}` },
    body: [...lines, `--${ANSWER_BOUNDARY}--`, ""].join("\r\n"),
  };
}
