import { noInput, screenRoute } from "@/app/api/screen-route";
import { figuresOf } from "@/lib/home/read-figure";

export const GET = screenRoute(noInput, async (_, { catalog, source }) =>
  figuresOf(await catalog.get(), source().today).map(({ id, form, bars }) => ({ id, form, bars })),
);
