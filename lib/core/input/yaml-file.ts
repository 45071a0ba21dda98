import { readFileSync } from "node:fs";
import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";

function readText(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, "\n");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new Failure(
        "invalid_input",
        localize("errors.notUtf8", { file }),
        "Save it again with the encoding UTF-8.",
      );
    const cause = code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
    throw new Failure("invalid_input", localize("errors.unreadableFile", { file, cause }), "Check the path.");
  }
}

/** Where the deepest part of `path` that the document has begins. */
function findOffset(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject)
    return `is not known here; the settings are ${Object.keys(issue.inst.shape).join(", ")}`;
  return issue.input === undefined && issue.code !== "custom" ? "is required" : undefined;
}

interface YamlFile<Data> {
  data: Data;
  /** With its comments, for writing it back. */
  document: Document;
  /** For a mistake that shows only later, beside something that the file does not hold. */
  lineOf(path: readonly PropertyKey[]): number;
}

/** Reads a file that a person wrote. A mistake in it fails with the file's name and the line. */
export function openYamlFile<Schema extends z.ZodType>(file: string, schema: Schema): YamlFile<z.output<Schema>> {
  const lineCounter = new LineCounter();
  const source = readText(file);
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset: number): number => Math.max(lineCounter.linePos(offset).line, 1);
  function mistake(offset: number, text: string): Failure {
    const line = lineAt(offset);
    const isPasted = /[\u00a0\p{Cf}]/u.test(source.split("\n")[line - 1] ?? "");
    const hint = isPasted
      ? "That line has a no-break space or an invisible character: type it again."
      : "Correct it and try again.";
    return new Failure("invalid_input", localize("errors.mistakeInFile", { file, line, text }), hint);
  }

  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw mistake(fault.pos[0], fault.message);
  visit(document, {
    // In a condition 003 is a code, which YAML would take for the number 3.
    Scalar(_, scalar, path) {
      const isCompared = /^values?$/.test(String(path.findLast(isPair)?.key));
      if (isCompared && /^0\d+$/.test(scalar.source ?? "")) scalar.value = scalar.source;
    },
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw mistake(
          alias.range?.[0] ?? 0,
          `*${alias.source} refers to no anchor; put a text that begins with * in quotes`,
        );
    },
  });
  const parsed = schema.safeParse(document.toJS() ?? {}, { error: wording });
  if (parsed.success) return { data: parsed.data, document, lineOf: (path) => lineAt(findOffset(document, path)) };

  // A misspelt setting also makes the right one look missing, and the misspelling is the news.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  throw mistake(findOffset(document, path), [z.core.toDotPath(path), issue.message].filter(Boolean).join(": "));
}

export function readYamlFile<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  return openYamlFile(file, schema).data;
}
