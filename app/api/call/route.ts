import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";

export const GET = screenRoute(z.strictObject({ id: z.int() }), ({ id }, { activity }) => {
  const call = activity.detail(id);
  if (!call) throw new Failure("not_found", `The log has no call ${id}.`, "Reload the page.");
  return call;
});
