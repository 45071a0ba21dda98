import { ROOT } from "./run.js";

/** @type {import("rolldown").Plugin} Zod's messages in other languages are half of it. */
const twoZodLanguages = {
  name: "two-zod-languages",
  load: {
    filter: { id: /zod.v4.locales.index\.js$/ },
    handler: () => 'export { default as en } from "./en.js"; export { default as he } from "./he.js";',
  },
};

const UNBUNDLED = [
  // These hold native code or read their own files.
  "next",
  "playwright-core",
  "@duckdb/node-api",
  "fs-native-extensions",
  "@anthropic-ai/sandbox-runtime",
  "open",
  // It tells its models and errors apart by their classes' names, which a bundler may change.
  "oidc-provider",
  // CommonJS has no named exports for a bundled `import()`.
  "undici",
];

/**
 * Node takes about a second to find and link the packages' many small files, and a command needs only some of them.
 * Rolldown splits them into chunks with less than half the imports that esbuild's have, and Node resolves each import.
 * @satisfies {import("rolldown").BuildOptions}
 */
export const cliOptions = {
  cwd: ROOT,
  input: {
    main: "cli/main.ts",
    "simulator-worker": "lib/simulator/thread/simulator-worker.ts",
    "engine-process": "lib/core/analysis/engine-process.js",
  },
  external: UNBUNDLED,
  platform: "node",
  tsconfig: "tsconfig.json",
  resolve: { mainFields: ["module", "main"] },
  transform: { define: { "process.env.NODE_ENV": '"production"' }, target: "node20" },
  plugins: [twoZodLanguages],
  // It would otherwise be left for Node to fail on.
  onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  output: {
    dir: "dist",
    // Node has less to read. Functions keep their names, so that a stack trace can be read.
    minify: { compress: false, mangle: { keepNames: true } },
  },
};
