import * as z from "zod";
import type { Services } from "@/lib/core/services";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { canAsk, getQuestionForm, QUESTION_IDS, type QuestionOffer } from "./questions";
import { openWorkbench, type WorkbenchNeeds } from "./workbench";

type Needs = WorkbenchNeeds & Pick<Services, "catalog" | "availability" | "traffic" | "source">;

const toolCall = z.strictObject({ role: z.string(), tool: z.string(), input: z.record(z.string(), z.unknown()) });

/** Tools called by hand, naive requests beside guarded ones, and the traffic to the ERP. */
export const feature = defineFeature({
  pages: [{ path: "/workbench", id: "workbench" }],
  open(needs: Needs) {
    const { catalog, availability, roles, traffic, source } = needs;
    const workbench = openWorkbench(needs);
    return {
      close: workbench.close,
      api: {
        "workbench/tools": {
          get: route({ access: "viewer", input: z.strictObject({ role: z.string().optional() }) }).handler(
            async ({ input }) => {
              const names = [...roles.keys()];
              const role = input.role ?? names[0] ?? "";
              return { roles: names, role, tools: await workbench.listTools(role) };
            },
          ),
          post: route({ input: toolCall }).handler(async ({ input: { role, tool, input }, context }) =>
            (await workbench.agentAs(role)).call(tool, input, context.request.signal),
          ),
        },
        "workbench/questions": {
          get: route({ access: "viewer" }).handler(async (): Promise<QuestionOffer[]> => {
            const loaded = await catalog.get();
            return QUESTION_IDS.map((id) => {
              const form = getQuestionForm(id);
              const closed = availability.of(form) === "closed" ? "closed" : undefined;
              return { id, form, obstacle: canAsk(loaded, id) ? closed : "missing" };
            });
          }),
          post: route({ input: z.strictObject({ id: z.enum(QUESTION_IDS) }) }).handler(async ({ input, context }) =>
            workbench.compare(input.id, await context.queryContext(), context.request.signal),
          ),
        },
        "workbench/traffic": { get: route({ access: "viewer" }).handler(() => traffic.list()) },
        "workbench/curl": {
          // A request names the tenant's address.
          get: route({
            access: source().simulated ? "viewer" : "operator",
            input: z.strictObject({ id: z.int() }),
          }).handler(({ input }) => traffic.commands(input.id)),
        },
      },
    };
  },
});
