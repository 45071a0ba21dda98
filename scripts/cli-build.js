import { ROOT } from "./run.js";

/** @type {import("esbuild").Plugin} Zod's messages in other languages are half of it. */
const twoZodLanguages = {
  name: "two-zod-languages",
  setup: (build) =>
    build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js"; export { default as he } from "./he.js";',
    })),
};

/** @type {import("esbuild").BuildOptions} */
export const cliOptions = {
  absWorkingDir: ROOT,
  entryPoints: {
    main: "cli/main.ts",
    "simulator-worker": "lib/simulator/thread/simulator-worker.ts",
    "engine-process": "lib/core/analysis/engine-process.js",
  },
  outdir: "dist",
  bundle: true,
  // Node takes about a second to find and link the packages' many small files, and a command needs only some of them.
  splitting: true,
  // These hold native code or read their own files.
  external: [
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
  ],
  // A bundled CommonJS package still calls `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  define: { "process.env.NODE_ENV": '"production"' },
  mainFields: ["module", "main"],
  platform: "node",
  format: "esm",
  target: "node20",
  // Node reads a third less, at one byte a letter. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  plugins: [twoZodLanguages],
  logLevel: "warning",
};
