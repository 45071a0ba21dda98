const PAGES = "|login|journal|requests|connect|permissions|icon\\.svg|_next/.*";

// The commands doctor, probe and metadata work through the workbench's routes.
const ROUTES = [
  "mcp(/[^/]*)?|health|status|erp/retry|catalog/refresh|forms?",
  "events|calls?|proxy|permissions|requests|mail-locks",
  "connect|tokens(/stdio)?|bundle|budgets",
  "journal(/export|/runs)?|writes/(approve|decline|look-up|put-back)",
  "workbench/(doctor|probe|forms|metadata)",
].join("|");

const SERVED = new RegExp(`^/(${PAGES}|api/(${ROUTES}))$`);

/** What `--mcp-only` serves. It lists what stays, so that a new demo feature is off there until someone adds it. */
export function isServedWithMcpOnly(path: string, method = "GET"): boolean {
  // Posting there is a write typed by hand.
  return SERVED.test(path) || (path === "/api/writes" && method === "GET");
}
