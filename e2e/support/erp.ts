import { now } from "@/lib/simulator/server/model/clock";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { startSimulator } from "@/lib/simulator/server/server";
import { createDemoCompany, SMALL } from "@/testing/demo-company";

/** The demo company as a tenant, served from this process. A `size` of 1 is the whole company. */
export function serveErp(quirks: Partial<Quirks> = {}, size = SMALL) {
  const company = createDemoCompany({ today: now("israel").slice(0, 10), size });
  return startSimulator({ company, quirks });
}
