import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(z.strictObject({ id: z.int() }), ({ id }, { traffic }) => ({ curl: traffic.curl(id) }));
