import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";
import { desktopBundle } from "@/mcp/desktop-bundle";

export const GET = screenRoute(z.strictObject({ role: z.string() }), ({ role }, { operator, roles, stdio, source }) => {
  if (!operator) {
    throw new Failure("not_allowed", "The extension is for the operator.", "Open the link that the app printed.");
  }
  if (!roles.has(role)) {
    throw new Failure("invalid_input", `${role} names no role.`, `The roles are ${[...roles.keys()].join(", ")}.`);
  }
  return new Response(desktopBundle(stdio, source().company, role), {
    headers: {
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename="priority-showroom-${encodeURIComponent(role)}.mcpb"`,
    },
  });
});
