import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

// Both lists are taken from the source, so that a test which visits them all also visits the next one added.
const APP = join(import.meta.dirname, "../../app");
const FEATURES = join(import.meta.dirname, "../../lib/features");

const filesNamed = (name: string, folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(name));

/** Every page whose address has no variable part. */
export const PAGES = filesNamed("page.tsx", APP)
  .filter((file) => !file.includes("["))
  .map((file) => `/${dirname(file).replaceAll("\\", "/").replace(/^\.$/, "")}`);

/** Every route of the screens that answers a GET, but for the stream of events, which never ends. */
export const ROUTES = filesNamed("feature.ts", FEATURES)
  .flatMap((file) => [...readFileSync(join(FEATURES, file), "utf8").matchAll(/([\w/-]+)"?: \{\s*(?:\/\/.*\s*)*get:/g)])
  .map(([, name]) => `/api/${name}`)
  .filter((path) => path !== "/api/events");
