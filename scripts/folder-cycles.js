import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "./run.js";

// Biome finds circles between files. This finds them between folders, through imports of types too.
const SOURCE_FOLDERS = ["app", "cli", "components", "lib", "mcp", "messages"];
const IMPORT = /\b(?:from|import)\s*\(?\s*"((?:@\/|\.)[^"]*)"/g;

/** @typedef {Map<string, Map<string, string>>} Graph From a folder, to a folder, with one import that leads there. */

/**
 * @param {string} root
 * @param {string[]} folders
 * @returns {Graph}
 */
export function folderImports(root, folders) {
  /** @type {Graph} */
  const graph = new Map();
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) =>
      posix.join(folder, name.replaceAll("\\", "/")),
    ),
  );
  for (const file of files.filter((name) => /(?<!\.test)\.tsx?$/.test(name))) {
    const from = posix.dirname(file);
    for (const [, name = ""] of readFileSync(join(root, file), "utf8").matchAll(IMPORT)) {
      const path = name.startsWith("@/") ? name.slice(2) : posix.join(from, name);
      const isIndex =
        !statSync(join(root, `${path}.ts`), { throwIfNoEntry: false }) &&
        statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();
      const to = isIndex ? path : posix.dirname(path);
      if (to !== from) graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} imports ${name}`));
    }
  }
  return graph;
}

/**
 * The shortest circle through each folder that is in one, as the imports that make it.
 * @param {Graph} graph
 * @returns {string[][]}
 */
export function findCycles(graph) {
  const cycles = [...graph.keys()].flatMap((start) => {
    /** @type {Map<string, string[]>} */
    const reached = new Map([[start, []]]);
    for (const [folder, way] of reached) {
      for (const [next, step] of graph.get(folder) ?? []) {
        if (next === start) return [[...way, step]];
        if (!reached.has(next)) reached.set(next, [...way, step]);
      }
    }
    return [];
  });
  return [...new Map(cycles.map((cycle) => [cycle.toSorted().join(), cycle])).values()];
}

if (process.argv[1] === import.meta.filename) {
  const cycles = findCycles(folderImports(ROOT, SOURCE_FOLDERS));
  for (const cycle of cycles) console.error(`A circle between folders:\n  ${cycle.join("\n  ")}`);
  if (cycles.length > 0) process.exit(1);
}
