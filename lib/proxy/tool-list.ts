import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { type Definition, definitionSchema } from "@/lib/core/manifest/manifest";

const MOST_PAGES = 100;

const pageSchema = z.object({ tools: z.array(definitionSchema), nextCursor: z.string().nullish() });

function unusable(): Failure {
  return new Failure("bad_response", "The server gave no usable list of its tools.", "Check the server.");
}

export function toolPage(result: unknown): z.output<typeof pageSchema> {
  if (!pageSchema.safeParse(result).success) throw unusable();
  // Parsing would give a copy, and the checks must see the very objects that a client would.
  return result as z.output<typeof pageSchema>;
}

export async function allTools(askPage: (cursor: string | undefined) => Promise<unknown>): Promise<Definition[]> {
  const all: Definition[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < MOST_PAGES; page++) {
    const { tools, nextCursor } = toolPage(await askPage(cursor));
    all.push(...tools);
    if (!nextCursor) return all;
    cursor = nextCursor;
  }
  throw unusable();
}
