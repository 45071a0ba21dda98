import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

const newToken = z.strictObject({ holder: z.string().trim().min(1).max(60), role: z.string() });

export const POST = screenRoute(newToken, ({ holder, role }, { tokens, changes }) => {
  changes.announce("connect");
  return tokens.make(holder, role);
});

export const DELETE = screenRoute(z.strictObject({ id: z.string() }), ({ id }, { tokens, changes }) => {
  tokens.revoke(id);
  changes.announce("connect");
});
