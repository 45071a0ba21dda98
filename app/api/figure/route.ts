import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";
import { figuresOf, readFigure } from "@/lib/home/read-figure";

export const GET = screenRoute(z.strictObject({ id: z.string() }), async ({ id }, context) => {
  const reading = await context.reading();
  const { today } = context.source();
  const figure = figuresOf(reading.catalog, today).find((candidate) => candidate.id === id);
  if (!figure) throw new Failure("not_found", `This company has no figure ${id}.`, "Reload the home page.");
  return readFigure(reading, figure, today);
});
