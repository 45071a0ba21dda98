import type { Company } from "../company";
import { toEdmx } from "../csdl-xml";
import { type DemoOptions, demoRows } from "./demo-rows";
import { demoSchema } from "./demo-schema";

/** An invented Israeli distributor of tools, pipes and irrigation. The same options give the same rows. */
export function createDemoCompany(options: DemoOptions): Company {
  const schema = demoSchema("he");
  return {
    title: 'אפיקים אספקה טכנית בע"מ',
    schema,
    metadata: (language) => ({ contentType: "application/xml", body: toEdmx(demoSchema(language)) }),
    closedForms: new Set(["ACCOUNTS", "FNCTRANS", "USERS"]),
    ...demoRows(schema, options),
  };
}
