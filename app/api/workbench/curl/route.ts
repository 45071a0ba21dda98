import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";

export const GET = screenRoute(z.strictObject({ id: z.int() }), ({ id }, { traffic, operator, source }) => {
  if (operator || source().simulated) return { curl: traffic.curl(id) };
  throw new Failure("not_allowed", "A request names the tenant's address.", "Sign in as the operator to copy it.");
});
