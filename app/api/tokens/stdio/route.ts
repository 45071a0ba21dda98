import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(z.strictObject({ role: z.string() }), ({ role }, { tokens }) => ({
  token: tokens.forStdio(role),
}));
