import { z } from "zod";
import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { budgets, operator }) => ({
  spending: operator ? budgets.spending() : [],
}));

export const DELETE = screenRoute(z.strictObject({ tokenId: z.string().optional() }), ({ tokenId }, { budgets }) =>
  budgets.clear(tokenId),
);
