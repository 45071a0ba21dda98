import { screenRoute } from "@/app/api/screen-route";
import { batchSchema, logReports } from "@/mcp/proxy/panel-entries";

export const POST = screenRoute(batchSchema, (batch, { activity }) => logReports(activity, batch));
