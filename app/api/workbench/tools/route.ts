import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(
  z.strictObject({ role: z.string().optional() }),
  async ({ role }, { roles, workbench }) => {
    const names = [...roles.keys()];
    const shown = role ?? names[0] ?? "";
    return { roles: names, role: shown, tools: await workbench.toolsOf(shown) };
  },
);

export const POST = screenRoute(
  z.strictObject({ role: z.string(), tool: z.string(), input: z.record(z.string(), z.unknown()) }),
  async ({ role, tool, input }, { workbench, request }) =>
    (await workbench.agentAs(role)).call(tool, input, request.signal),
);
