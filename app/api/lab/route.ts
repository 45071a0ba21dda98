import { noInput, screenRoute } from "@/app/api/screen-route";
import { planSchema } from "@/lib/agent/lab/plan";

export const GET = screenRoute(noInput, (_, { lab }) => lab.state());

export const POST = screenRoute(planSchema, (plan, { lab }) => lab.start(plan));

export const DELETE = screenRoute(noInput, (_, { lab }) => lab.stop());
