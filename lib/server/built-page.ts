import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { allowScripts } from "./middleware/page-policy";

/** Sends a page that Next has prerendered, given its files' path without the ending. Next itself need not be loaded. */
export async function sendBuiltPage(stem: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { rsc, "next-router-prefetch": prefetch } = request.headers;
  response.setHeader("cache-control", "no-store");
  if (prefetch) {
    // The router then asks when the link is followed, which on a server this near takes no longer.
    response.writeHead(204).end();
  } else if (rsc) {
    response.setHeader("content-type", "text/x-component").end(await readFile(`${stem}.rsc`));
  } else {
    const html = await readFile(`${stem}.html`, "utf8");
    response.setHeader("content-type", "text/html; charset=utf-8").end(allowScripts(html, request));
  }
}
