import type { Company } from "../company";
import { toEdmx } from "../csdl-xml";
import { openBooks } from "./books";
import { demoSchema } from "./demo-schema";
import { GENERATORS } from "./records/generators";
import { createWorld } from "./records/world";
import { demoRules } from "./rules/demo-rules";

interface DemoOptions {
  /** YYYY-MM-DD: the date of the newest documents. */
  today: string;
  sizes?: { orders?: number };
}

/** An invented Israeli distributor of tools, pipes and irrigation. The same options give the same rows. */
export function createDemoCompany({ today, sizes }: DemoOptions): Company {
  const schema = demoSchema("he");
  const world = createWorld(today, sizes?.orders);
  const books = openBooks(schema, (form) => GENERATORS.get(form)?.(world) ?? []);
  return {
    title: 'אפיקים אספקה טכנית בע"מ',
    schema,
    metadata: (language) => ({ contentType: "application/xml", body: toEdmx(demoSchema(language)) }),
    closedForms: new Set(["ACCOUNTS", "FNCTRANS", "USERS"]),
    ...books,
    rules: demoRules(schema, books),
  };
}
