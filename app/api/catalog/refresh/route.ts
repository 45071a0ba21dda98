import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, (_, { catalog }) => {
  void catalog.refresh();
});
