import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const APP = join(import.meta.dirname, "../../app");

/** Taken from the source, so that a test which visits them all also visits the next one added. */
function addressesOf(name: string, wanted: RegExp): string[] {
  return readdirSync(APP, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(name) && !file.includes("[") && wanted.test(readFileSync(join(APP, file), "utf8")))
    .map((file) => `/${dirname(file).replaceAll("\\", "/").replace(/^\.$/, "")}`);
}

/** Every page whose address has no variable part. */
export const PAGES = addressesOf("page.tsx", /default/);

/** Every route of the screens that answers a GET. */
export const ROUTES = addressesOf("route.ts", /GET = screenRoute/);
