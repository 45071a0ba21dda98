import { z } from "zod";
import { noInput, screenRoute } from "@/app/api/screen-route";
import { canAsk, formOf, QUESTION_IDS, type QuestionOffer } from "@/lib/workbench/questions";

export const GET = screenRoute(noInput, async (_, { catalog, availability }): Promise<QuestionOffer[]> => {
  const loaded = await catalog.get();
  return QUESTION_IDS.map((id) => {
    const form = formOf(id);
    const closed = availability.of(form) === "closed" ? "closed" : undefined;
    return { id, form, obstacle: canAsk(loaded, id) ? closed : "missing" };
  });
});

export const POST = screenRoute(
  z.strictObject({ id: z.enum(QUESTION_IDS) }),
  async ({ id }, { workbench, reading, request }) => workbench.compare(id, await reading(), request.signal),
);
