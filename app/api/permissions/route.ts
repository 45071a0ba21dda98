import { noInput, screenRoute } from "@/app/api/screen-route";
import { describePermissions } from "@/mcp/proxy/permissions";

export const GET = screenRoute(noInput, (_, services) => describePermissions(services));
