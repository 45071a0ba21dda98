import { noInput, screenRoute } from "@/app/api/screen-route";
import { menuOf } from "@/lib/catalog/menu";

export const GET = screenRoute(noInput, async (_input, { catalog, availability, profile }) => {
  const { search } = await catalog.get();
  return menuOf(
    search("").map((found) => ({ ...found, availability: availability.of(found.form) })),
    profile.menu,
  );
});
