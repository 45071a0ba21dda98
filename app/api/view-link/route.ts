import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(z.strictObject({ on: z.boolean() }), ({ on }, { access, changes }) => {
  access.shareView(on);
  changes.announce("connect");
  return { viewLink: access.viewLink() };
});
