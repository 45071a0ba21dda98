import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { isAbsolute, join, parse, relative } from "node:path";
import send from "send";
import { PACKAGE_ROOT } from "@/lib/core/env/installation";
import { Failure } from "@/lib/core/errors/failure";
import { sendBuiltPage } from "./built-page";

/** What a built page or route exports: https://nextjs.org/docs/app/api-reference/adapters/invoking-entrypoints */
interface Entrypoint {
  handler(request: IncomingMessage, response: ServerResponse, context: { requestMeta: object }): Promise<void>;
}

type RoutesManifest = Record<"staticRoutes" | "dynamicRoutes", { page: string; regex: string }[]>;
type PrerenderManifest = { routes: Record<string, { srcRoute: string }> };

const BUILD = join(PACKAGE_ROOT, ".next");
const ASSETS = "/_next/static/";
const NOT_FOUND = "/_not-found";

const load = createRequire(import.meta.url);

/** Reloads on an edit. */
export async function serveSource(httpServer: Server, origin: string): Promise<RequestListener> {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "development" });
  const { default: next } = await import("next");
  const { hostname, port } = new URL(origin);
  const app = next({ dev: true, dir: PACKAGE_ROOT, hostname, port: Number(port), httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

function loadEntrypoint(page: string): Entrypoint {
  // The globals that an entrypoint expects. Next's adapters load this file as `next/setup-node-env`.
  load("next/dist/build/adapter/setup-node-env.external");
  const pages: Record<string, string> = load(join(BUILD, "app-path-routes-manifest.json"));
  return load(join(BUILD, "server", "app", `${Object.keys(pages).find((file) => pages[file] === page)}.js`));
}

/** Next finds its build by joining this to the current folder, and no such path leads to another drive. */
function findProjectDir(): string {
  const path = relative(process.cwd(), PACKAGE_ROOT);
  if (!isAbsolute(path)) return path;
  throw new Failure(
    "unsupported",
    `Priority Showroom is installed on ${parse(PACKAGE_ROOT).root}, and cannot be started from another drive.`,
    "Start it from a folder on that drive. --data-dir and --profile may name any drive.",
  );
}

/**
 * Sends the pages that were built ahead, and calls the other routes itself. Next's own server takes half a second to
 * load, for rewrites, middleware and caches that this app does not have.
 */
export function serveBuild(origin: string): RequestListener {
  const requestMeta = { relativeProjectDir: findProjectDir(), hostname: new URL(origin).host };
  Object.assign(process.env, { NODE_ENV: "production" });
  const { staticRoutes, dynamicRoutes }: RoutesManifest = load(join(BUILD, "routes-manifest.json"));
  const routes = [...staticRoutes, ...dynamicRoutes]
    .filter(({ page }) => !page.startsWith("/_"))
    .map(({ page, regex }) => ({ page, pattern: new RegExp(regex) }));
  const { routes: prerendered }: PrerenderManifest = load(join(BUILD, "prerender-manifest.json"));
  const builtAt = new Map(Object.entries(prerendered).map(([path, { srcRoute }]) => [srcRoute, path]));

  async function render(page: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (page === NOT_FOUND) response.statusCode = 404;
    const path = builtAt.get(page);
    try {
      if (path) await sendBuiltPage(join(BUILD, "server", "app", path === "/" ? "index" : path), request, response);
      // Next keeps a request's state in the object that it is given.
      else await loadEntrypoint(page).handler(request, response, { requestMeta: { ...requestMeta } });
    } catch (error) {
      console.error(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }
  }

  return (request, response) => {
    const { pathname } = new URL(`http://app${request.url}`);
    const page = routes.find(({ pattern }) => pattern.test(pathname))?.page;
    if (page) {
      render(page, request, response);
    } else if (pathname.startsWith(ASSETS)) {
      send(request, pathname.slice(ASSETS.length), { root: join(BUILD, "static"), immutable: true, maxAge: "1y" })
        .on("directory", () => response.writeHead(404).end())
        .pipe(response);
    } else {
      send(request, pathname, { root: join(PACKAGE_ROOT, "public") })
        .on("error", () => render(NOT_FOUND, request, response))
        .pipe(response);
    }
  };
}
