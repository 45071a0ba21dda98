import { createRequire } from "node:module";

interface Packages {
  "ajv/dist/2019.js": typeof import("ajv/dist/2019.js");
  "ajv/dist/2020.js": typeof import("ajv/dist/2020.js");
  "fast-xml-parser": typeof import("fast-xml-parser");
  "html-to-text": typeof import("html-to-text");
  liquidjs: typeof import("liquidjs");
  "node-sqlite3-wasm": typeof import("node-sqlite3-wasm");
}

/**
 * Loads a large package at its first use, for code that cannot await `import()`. An `import` would load it before the
 * first screen. It is not bundled, so it belongs in `dependencies`.
 */
export const loadPackage: <Name extends keyof Packages>(name: Name) => Packages[Name] = createRequire(import.meta.url);
