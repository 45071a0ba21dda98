import { readFile } from "node:fs/promises";
import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";

export const GET = screenRoute(
  z.strictObject({ part: z.enum(["file", "subtitles"]) }),
  async ({ part }, { studio, operator }) => {
    const take = operator ? studio.take() : undefined;
    if (take?.state !== "ready") throw new Failure("not_found", "No video is ready.", "The operator can record one.");
    const headers = { "content-type": "application/octet-stream", "cache-control": "no-store" };
    return new Response(await readFile(take.report[part]), { headers });
  },
);
