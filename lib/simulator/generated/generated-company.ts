import { parseSchema } from "@/lib/core/catalog/parse-schema";
import type { Change, Company, Rules } from "../company";
import { openBooks } from "../demo/books";
import { isDemoForm } from "../demo/demo-schema";
import { createWorld } from "../demo/records/world";
import { demoRules } from "../demo/rules/demo-rules";
import { schemaRules } from "../write/schema-rules";
import { draftsFor } from "./drafts";

/** A company for any `$metadata`: the demo company where its forms match, and generated rows elsewhere. */
export function createGeneratedCompany(metadataText: string, { today }: { today: string }): Company {
  const schema = parseSchema(metadataText);
  const body = metadataText.trim();
  const contentType = body.startsWith("{") ? "application/json" : "application/xml";
  const books = openBooks(schema, draftsFor(schema, createWorld(today)));
  const knownRules = demoRules(schema, books);

  function rulesOf({ type, ancestors, property }: Change): Rules {
    if (isDemoForm(type.name) && isDemoForm(ancestors[0]?.property ?? property)) return knownRules;
    return schemaRules(ancestors.length > 0 ? books.children(ancestors, property) : books.rows(property));
  }

  return {
    title: "Generated company",
    schema,
    metadata: () => ({ contentType, body }),
    closedForms: new Set(),
    ...books,
    rules: {
      before: (change) => rulesOf(change).before(change),
      after: (change) => rulesOf(change).after(change),
    },
  };
}
