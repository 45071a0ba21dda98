import { Command, InvalidArgumentError, Option } from "commander";
import { progressLine } from "@/cli/app/progress";
import { readInFile } from "@/cli/arguments/in-file";
import { outFile } from "@/cli/arguments/out-file";
import { Failure } from "@/lib/core/errors/failure";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { findBusiness, shippedBusinesses } from "@/lib/simulator/business/find";
import { COUNTRIES, readBusiness } from "@/lib/simulator/business/read";
import { DECIMAL_MARKS, type DecimalMark } from "@/lib/simulator/sheets/amounts";
import { makeBusinessFile, type OwnRows } from "@/lib/simulator/sheets/business-file";
import { LISTS, type ListName } from "@/lib/simulator/sheets/fields";
import { columnLetter, findLayout, type SheetLayout } from "@/lib/simulator/sheets/layout";
import { describeNote, type Note } from "@/lib/simulator/sheets/notes";
import { readRows } from "@/lib/simulator/sheets/rows";
import { readTables } from "@/lib/simulator/sheets/tables";

interface Flags extends Partial<Record<ListName, string>> {
  like: string;
  out: string;
  name?: string;
  decimalMark?: DecimalMark;
  json?: boolean;
}

interface SheetReport {
  list: ListName;
  file: string;
  tab?: string;
  headerRow: number;
  rows: number;
  columns: { field: string; column: string; heading: string }[];
  unused: string[];
  notes: (Note & { text: string })[];
}

const UNUSED_NAMED = 12;

function companyName(given: string): string {
  const name = given.trim();
  if (name === "" || name.length > 200) throw new InvalidArgumentError("A name has 1 to 200 characters.");
  return name;
}

function reportSheet({ list, table, headerRow, columns }: SheetLayout, rows: number, notes: Note[]): SheetReport {
  const headings = (table.rows[headerRow] ?? []).map(String);
  return {
    list,
    file: table.file,
    tab: table.tab,
    headerRow: headerRow + 1,
    rows,
    columns: Object.entries(columns).map(([field, at]) => ({
      field,
      column: columnLetter(at),
      heading: headings[at] ?? "",
    })),
    unused: headings.filter((heading, at) => heading !== "" && !Object.values(columns).includes(at)),
    notes: notes.map((note) => ({ ...note, text: describeNote(note).en })),
  };
}

function describeSheet({ list, file, tab, headerRow, rows, columns, unused, notes }: SheetReport): string[] {
  const more = unused.length > UNUSED_NAMED ? ` and ${unused.length - UNUSED_NAMED} more` : "";
  return [
    `Read ${rows} ${rows === 1 ? list.slice(0, -1) : list} from ${file}${tab ? `, tab "${tab}"` : ""}, under the headings in row ${headerRow}:`,
    ...columns.map(({ field, column, heading }) => `  ${field.padEnd(16)}column ${column.padEnd(3)}${heading}`),
    ...(unused.length > 0 ? [`  Not used: ${unused.slice(0, UNUSED_NAMED).join(", ")}${more}`] : []),
    ...notes.map(({ text }) => `  ${text}`),
  ];
}

function describeCast({ debtor, quiet_customer, short_part, dead_part }: BusinessCast): string[] {
  return Object.entries({
    "Owes too much": debtor?.CUSTDES,
    "Has gone quiet": quiet_customer?.CUSTDES,
    "Is short": short_part?.PARTDES,
    "Does not sell": dead_part?.PARTDES,
  }).flatMap(([story, name]) => (name ? `  ${story.padEnd(16)}${name}` : []));
}

async function makeBusiness(flags: Flags): Promise<void> {
  const { out, name, decimalMark, json } = flags;
  const like = findBusiness(flags.like);
  const { currency } = COUNTRIES[readBusiness(like.file).country];
  if (!/\.ya?ml$/i.test(out))
    throw new Failure("invalid_input", `${out} is not the name of a YAML file.`, "Give --out one that ends in .yaml.");
  const save = outFile(out);
  const progress = progressLine();
  const own: OwnRows = { name };
  const sheets: SheetReport[] = [];
  let made: ReturnType<typeof makeBusinessFile>;
  try {
    for (const list of LISTS) {
      const file = flags[list];
      if (file === undefined) continue;
      const layout = findLayout(list, file, await readTables(file, readInFile(file)));
      const { rows, notes } = readRows(layout, { currency, decimalMark });
      own[list] = rows;
      sheets.push(reportSheet(layout, rows.length, notes));
    }
    progress.show("Making three years of history…");
    made = makeBusinessFile(like.file, own, new Date().toISOString().slice(0, 10));
  } finally {
    progress.clear();
  }
  save(made.text);
  const lines = [
    ...sheets.flatMap(describeSheet),
    `Saved ${made.name} to ${out}. Its figures and its stories are invented:`,
    ...describeCast(made.cast),
    `Start it with: priority-showroom --business "${out}"`,
  ];
  console.log(
    json ? JSON.stringify({ file: out, name: made.name, sheets, cast: made.cast }, null, 2) : lines.join("\n"),
  );
}

export function businessCommand(): Command {
  return new Command("business")
    .description("make a business for the simulator from a prospect's own parts, customers and vendors")
    .requiredOption("--like <name>", `the closest business: ${shippedBusinesses().join(", ")}, or a business file`)
    .option("--parts <file>", "an .xlsx or CSV file with a row of headings; only a name is required")
    .option("--customers <file>", "the same, the largest first")
    .option("--vendors <file>", "the same; each sheet wholly replaces that list")
    .option("--name <name>", "the company's name (default: that of --like)", companyName)
    .addOption(
      new Option("--decimal-mark <mark>", "for a sheet whose amounts, such as 1,250, do not show it").choices(
        DECIMAL_MARKS,
      ),
    )
    .requiredOption("--out <file>", "the .yaml file to write; it is replaced only by a whole business that starts")
    .option("--json", "report as JSON")
    .action(makeBusiness);
}
