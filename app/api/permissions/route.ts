import { noInput, screenRoute } from "@/app/api/screen-route";
import { permissionsOf } from "@/mcp/proxy/permissions";

export const GET = screenRoute(noInput, (_, services) => permissionsOf(services));
