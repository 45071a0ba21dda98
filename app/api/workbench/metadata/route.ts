import { noInput, screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";

/** The tenant's schema as it came just now, once it has been read whole. */
export const POST = screenRoute(noInput, async (_, { catalog }) => {
  const text = await catalog.refresh();
  const { problem, loaded } = catalog.status();
  if (problem) throw Failure.from(problem);
  return { text, forms: loaded?.forms };
});
