import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, (_, { erp, catalog, changes }) => {
  erp.retryLogin();
  if (!catalog.status().loaded) void catalog.refresh();
  changes.announce("rows");
});
