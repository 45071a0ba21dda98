import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TOOLS } from "./index";

const MARK = "<!-- The rest is generated from the tools' definitions: npm run generate -->";
const IN_EVERY_RESULT = ["source", "warnings", "notice"];

const code = (name) => `\`${name}\``;
const namesIn = ({ properties, required = [] }) =>
  Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`));

function typeOf(schema) {
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (schema.properties && !schema.additionalProperties) return code(`{${namesIn(schema).join(", ")}}`);
  return schema.type === "integer" && schema.maximum ? `${schema.minimum} to ${schema.maximum}` : schema.type;
}

function section({ listing: { name, description, inputSchema, outputSchema } }) {
  const rows = Object.values(inputSchema.properties).map((schema, index) => {
    const notes = [schema.description, schema.default !== undefined && `By default ${schema.default}`];
    return `| ${code(namesIn(inputSchema)[index])} | ${typeOf(schema)} | ${notes.filter(Boolean).join(". ")} |`;
  });
  const gives = namesIn(outputSchema).filter((field) => !IN_EVERY_RESULT.includes(field.replace("?", "")));
  const table = ["| Argument | Type | Notes |", "|---|---|---|", ...rows].join("\n");
  return [`## ${name}`, description, table, `Gives ${gives.map(code).join(", ")}.`].join("\n\n");
}

test("the manual's page of tools follows their definitions", async () => {
  const [introduction] = readFileSync("docs/tools.md", "utf8").split(MARK);
  const page = `${introduction}${[MARK, ...TOOLS.map(section)].join("\n\n")}\n`;
  await expect(page).toMatchFileSnapshot("../../docs/tools.md");
});
