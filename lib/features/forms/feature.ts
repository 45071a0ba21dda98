import * as z from "zod";
import type { Person } from "@/lib/core/auth/person";
import { personsRole } from "@/lib/core/auth/token-role";
import { formPathShape, keySchema } from "@/lib/core/catalog/address";
import { recordFields } from "@/lib/core/catalog/content";
import type { FormSummary } from "@/lib/core/catalog/form";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { formAt } from "@/lib/core/catalog/locate";
import { findLookups } from "@/lib/core/catalog/lookups";
import { buildMenu } from "@/lib/core/catalog/menu";
import { findNamedForms } from "@/lib/core/catalog/partial-schema";
import { Failure } from "@/lib/core/errors/failure";
import { count } from "@/lib/core/records/aggregate";
import { fieldList, MAX_LIMIT, orderBy, screenSelectionShape } from "@/lib/core/records/query-schema";
import { readRecord } from "@/lib/core/records/record";
import { searchRows } from "@/lib/core/records/search";
import { readExplainedPage } from "@/lib/core/records/unmatched";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

const formPath = z.strictObject(formPathShape);
const search = z.strictObject({ query: z.string().default("") });
const rowsQuery = z.strictObject({
  ...screenSelectionShape,
  fields: fieldList.optional(),
  order_by: orderBy.optional(),
  explain: z.boolean().optional(),
  limit: z.int().min(1).max(MAX_LIMIT),
});
const rowsSearch = rowsQuery
  .pick({ form: true, parents: true, where: true, fields: true, limit: true })
  .extend({ query: z.string().max(200) });

/** Forms and their rows. A server that was handed over names forms and fields in its journal, and serves no rows. */
export const feature = defineFeature({
  open({ catalog, availability, profile }: Pick<Services, "catalog" | "availability" | "profile">) {
    function catalogOf(person?: Person): Promise<LoadedCatalog> {
      const role = person && personsRole(profile.roles, person);
      if (person && !role)
        throw new Failure("not_allowed", localize("errors.noSuchRole", { what: person.role }), "Ask an administrator.");
      return role ? catalog.getFor(role) : catalog.get();
    }
    const findForms = async (query: string, person?: Person): Promise<FormSummary[]> =>
      (await catalogOf(person)).search(query).map((found) => ({ ...found, availability: availability.of(found.form) }));
    return {
      api: {
        forms: {
          get: route({ access: ["viewer", "person"], mcpOnly: true, input: search }).handler(
            async ({ input, context }) => ({
              forms: await findForms(input.query, context.person),
            }),
          ),
        },
        form: {
          get: route({ access: ["viewer", "person"], mcpOnly: true, input: formPath }).handler(
            async ({ input, context }) => {
              await catalog.include(findNamedForms(input));
              return formAt(await catalogOf(context.person), input);
            },
          ),
        },
        menu: { get: route({ access: "viewer" }).handler(async () => buildMenu(await findForms(""), profile.menu)) },
        lookups: {
          get: route({ access: "viewer", input: formPath }).handler(async ({ input }) => {
            const loaded = await catalog.get();
            return findLookups(loaded, formAt(loaded, input));
          }),
        },
        rows: {
          get: route({ access: "viewer", input: rowsQuery }).handler(async ({ input, context }) =>
            readExplainedPage(await context.queryContext(), input),
          ),
        },
        "rows/search": {
          get: route({ access: "viewer", input: rowsSearch }).handler(async ({ input, context }) => {
            const { rows, complete, guess } = await searchRows(await context.queryContext(), input);
            return { rows, complete, guess };
          }),
        },
        count: {
          get: route({ access: "viewer", input: z.strictObject(screenSelectionShape) }).handler(
            async ({ input, context }) => count(await context.queryContext(), input),
          ),
        },
        record: {
          get: route({ access: "viewer", input: formPath.extend({ key: keySchema }) }).handler(
            async ({ input, context }) => {
              const queryContext = await context.queryContext();
              const fields = recordFields(formAt(queryContext.catalog, input));
              return { record: await readRecord(queryContext, { ...input, fields, omitWithheld: true }) };
            },
          ),
        },
      },
    };
  },
});
