import { ROOT } from "./run.js";

/**
 * Every byte of code is one less for rows. This leaves out the catalogue's dictionary and the server's texts, which
 * the viewer reaches only through files that it needs a line of, and Zod's translations.
 * @type {import("esbuild").Plugin}
 */
const onlyWhatRuns = {
  name: "only-what-runs",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /^(@\/(lib|messages)|\.)/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || path.endsWith(".css") || importer.includes("node_modules")) return undefined;
      return { ...(await resolve(path, { kind, resolveDir, pluginData: true })), sideEffects: false };
    });
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "" }));
  },
};

/**
 * The viewer as one script and one style sheet, which `export` writes into each page.
 * @type {import("esbuild").BuildOptions}
 */
export const pageOptions = {
  absWorkingDir: ROOT,
  entryPoints: ["components/exported-page/main.tsx"],
  outdir: "dist/page",
  bundle: true,
  minify: true,
  plugins: [onlyWhatRuns],
  jsx: "automatic",
  loader: { ".woff2": "dataurl" },
  define: { "process.env.NODE_ENV": '"production"' },
  // Zod would otherwise try `new Function`, which the page's own policy refuses with an error in the console.
  banner: { js: "globalThis.__zod_globalConfig = { jitless: true };" },
  // The owner's phone may be some years old.
  target: ["safari16", "chrome110", "firefox115"],
  charset: "utf8",
  logLevel: "warning",
};
