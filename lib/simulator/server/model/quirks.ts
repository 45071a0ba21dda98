import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";

const on = z.boolean().default(true);
const off = z.boolean().default(false);
const none = z.int().min(0).default(0);
const milliseconds = z.int().min(0).max(600_000).default(0);
const names = z.array(z.string()).default([]);

/** The first choice is the default. */
function oneOf<const T extends readonly [string, ...string[]]>(...choices: T): z.ZodDefault<z.ZodType<T[number]>> {
  return (z.enum(choices) as z.ZodType<T[number]>).default(choices[0] as z.util.NoUndefined<T[number]>);
}

export const quirksSchema = z.strictObject({
  rowCap: z.int().min(1).default(2000).describe("Most rows in an answer; the rest are cut with no sign"),
  skipStopsAtCap: on.describe("The cap limits the query, so $skip finds nothing past it"),
  countIgnored: on.describe("$count=true is accepted, and no count is sent"),
  countPathFails: on.describe("FORM/$count answers 500"),
  applyIgnored: on.describe("$apply is accepted, and raw rows are sent; otherwise 501"),
  textFunctionsRefused: on.describe("contains, startswith, endswith, tolower and toupper answer 501"),
  otherFunctionsIgnored: off.describe("A filter with a function such as year() is dropped; otherwise 501"),
  unknownFilterColumnIgnored: on.describe("A filter that names an unknown column is dropped; otherwise 400"),
  wildcardEquals: off.describe("A * in the text of an eq or ne matches anything"),
  equalsIgnoresCase: off.describe("eq and ne take a and A for the same letter"),
  nullComparisonFails: off.describe("A comparison with null answers 500"),
  inOperator: oneOf("notImplemented", "forbidden", "supported").describe(
    "The in operator answers 501, or 403, or works",
  ),
  lambdasRefused: on.describe("any() and all() over a subform answer 501"),
  filterWithExpandCut: on.describe("$filter with $expand gives a 200 whose JSON stops midway"),
  selectWithExpand: oneOf("cutWithoutKey", "cut", "reset", "works").describe(
    "$select with $expand: cut unless the whole key is selected, always cut, a reset connection, or whole",
  ),
  expandComesBackEmpty: names.describe("Subforms, such as ORDERSTEXT_SUBFORM, that $expand returns empty"),
  filterOnlyColumns: names.describe("Columns that can be filtered on, and that $select refuses"),
  withheldColumns: names.describe("Columns that the schema has and every row comes without"),
  pictureKilobytes: none.describe("Where a top-level form has EXTFILENAME, each row holds a picture of this size"),
  plainTextForms: names.describe("Text subforms, such as ORDERSTEXT_SUBFORM, that keep what is sent as plain text"),
  singleRowPostConflicts: on.describe("A POST to a single-row subform that has its row answers 409, except for text"),
  emptySingleRow: oneOf("noContent", "emptyArray", "notFound").describe(
    "An empty single-row subform answers 204, or [], or 404",
  ),
  orderByIgnored: off.describe("$orderby is accepted, and rows come in storage order"),
  textOrder: oneOf("codePoint", "caseInsensitive", "linguistic").describe("How text is sorted and compared"),
  latinReversed: off.describe("Descriptions are sorted and compared with each run of Latin letters or digits reversed"),
  internalNumbers: oneOf("works", "refused", "findsNothing").describe(
    "A sort or a filter on an internal number, such as ORD, works, or answers 400, or finds no row",
  ),
  blankFlags: oneOf("works", "refused", "findsNothing").describe(
    "Comparing a one-letter column with '' works, or answers 400, or finds no row",
  ),
  daysKeepMinutes: off.describe("A day that is written with a time keeps it"),
  dateOffset: oneOf("israel", "utc", "pacific").describe("The zone whose offset dates are sent with"),
  dateComparison: oneOf("instant", "digits").describe("Whether a date in a request counts with its offset or without"),
  sinceNeedsWorkflow: on.describe("$since answers 400 on a form without a status"),
  sinceIgnored: off.describe("$since is accepted, and every row is sent"),
  slashSplitsKey: off.describe("%2F in a key is taken for a path separator"),
  partialKey: oneOf("badRequest", "notFound").describe("Part of a composite key answers 400, or an empty 404"),
  missingRowUpdate: oneOf("notFound", "badRequest").describe("An update of a missing row answers 404, or 400"),
  subformsHiddenAtTop: on.describe("A subform asked for as a top-level form answers 404"),
  rawSemicolonRefused: off.describe("A ; that is not percent-encoded answers 400"),
  encodedBracketsRefused: off.describe("%28 or %29 in $expand answers 400"),
  maxUrlLength: none.describe("A longer path and query answers 404; 0 for no limit"),
  batchRefused: off.describe("$batch answers 501"),
  batchNeedsWholeUrls: off.describe("A part of a batch whose address is relative answers 400"),
  batchAnswersMultipart: off.describe("A batch in JSON is answered as multipart, as before Priority 22.1"),
  closedFormsRefused: on.describe("Forms that are not opened for the API answer 400"),
  closedShare: z.number().min(0).max(1).default(0).describe("The share of all forms, 0 to 1, that is closed as well"),
  firstCallNotFound: off.describe("The first call to each form answers 404"),
  metadataFormat: oneOf("asSaved", "xml", "json", "alternating").describe("The format of $metadata"),
  metadataFault: oneOf("none", "empty", "cut", "error").describe(
    "$metadata comes whole, or empty, or stops midway, or answers 500",
  ),
  metadataDelayMs: milliseconds.describe("Extra wait for $metadata and the list of forms"),
  metadataForOneForm: oneOf("supported", "afterFirstRead", "missing").describe(
    "GetMetadataFor works, or only once the form has been read, or answers 404",
  ),
  newColumns: names.describe("Columns that $metadata leaves out until ClearEntityMetadata"),
  hebrewLabelsOnly: off.describe("Labels are in Hebrew whatever language the root asks for"),
  onlyCompany: z.string().default("").describe("The one company name that forms accept; functions never check it"),
  loginLock: off.describe("Three failed logins in 10 minutes give 429 for 30 minutes"),
  callsPerMinute: none.describe("More calls than this in a minute answer 429; 0 for no limit"),
  othersCallsPerMinute: none.describe("Other users hold this many of those calls for the first half of each minute"),
  maxParallel: none.describe("More calls than this at once answer 429; 0 for no limit"),
  latencyMs: milliseconds.describe("Wait before every answer"),
  unfilteredReadDelayMs: milliseconds.describe("Extra wait for a form's rows when there is no filter"),
  unfilteredDocumentsDelayMs: milliseconds.describe("The same, only for forms of documents"),
  readsMetered: off.describe("A read counts as a paid transaction"),
  deepInsertPartlySaved: on.describe("When a child row is refused, the header and the rows before it stay saved"),
  writeAnswerLost: off.describe("A write is saved, and the connection drops before its answer"),
  updateIgnored: off.describe("An update answers 200 and changes nothing"),
  deleteRefused: on.describe("A form's rules may refuse a delete, as for customers and orders"),
});

export type Quirks = z.output<typeof quirksSchema>;

/** Checks the switches that are given, and gives every other its default. */
export function withDefaults(given: Partial<Record<keyof Quirks, unknown>>): Quirks {
  const parsed = quirksSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw new Failure(
    "invalid_input",
    `A simulator switch is wrong. ${problems.join("; ")}.`,
    "`priority-showroom simulator --help` lists the switches and their values.",
  );
}
