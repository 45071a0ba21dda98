import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { parseDocument, stringify, visit } from "yaml";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import { Failure } from "@/lib/core/errors/failure";
import { explainError } from "@/lib/core/store/storage-failure";
import { localize } from "@/lib/core/text/localize";
import { rewriteYaml } from "./yaml-edit";

/** By name. A file in a later folder replaces an earlier one of the same name. */
export function listYamlFiles(folders: readonly string[]): Map<string, string> {
  return new Map(
    folders
      .filter((folder) => existsSync(folder))
      .flatMap((folder) =>
        readdirSync(folder)
          .filter((file) => /^[^.].*\.ya?ml$/i.test(file))
          .sort()
          .map((file) => [parse(file).name, join(folder, file)] as const),
      ),
  );
}

/** Nothing that a person typed is in it, and it is never given twice, so a list cannot come to name another file. */
export function createFileName(prefix: string): string {
  return `${prefix}-${randomBytes(4).toString("hex")}`;
}

/** Differs whenever the file does. */
export function readRevision(file: string): string {
  return createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 16);
}

/** Fails if the file is no longer as a page read it. */
export function checkRevision(file: string, revision: string | undefined): void {
  if (readRevision(file) !== revision)
    throw new Failure("conflict", localize("authoring.errors.changedMeanwhile"), "Save yours as a copy.");
}

function formatOver(file: string, data: Record<string, unknown>): string {
  if (!existsSync(file)) return stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });
  const document = parseDocument(readFileSync(file, "utf8"));
  // An item may be moved above the anchor that it refers to.
  visit(document, { Alias: (_, alias) => document.createNode(alias.toJS(document)) });
  return rewriteYaml(document, data);
}

/** Replaces the file only by a whole one, which keeps its comments. Gives its revision. */
export function writeYamlFile(file: string, data: Record<string, unknown>): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    replaceFileSync(file, formatOver(file, data));
  } catch (error) {
    throw explainError(file, error);
  }
  return readRevision(file);
}
