import { noInput, screenRoute } from "@/app/api/screen-route";
import type { AppStatus } from "@/lib/status";

export const GET = screenRoute(
  noInput,
  (_, { source, catalog, erp, operator, tenancy }): AppStatus => ({
    source: source(),
    catalog: catalog.status(),
    erp: erp.status(),
    operator,
    writable: tenancy.kind === "simulator" || tenancy.allowWrites,
  }),
);
