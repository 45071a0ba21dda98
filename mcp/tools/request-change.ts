import * as z from "zod";
import { defineTool } from "@/mcp/pipeline/define-tool";

export const requestChange = defineTool({
  name: "request_change",
  title: "Ask a person",
  access: "write",
  description:
    "Leave a note for a person about what no agent may do, such as changing an exchange rate or closing a month. Nothing changes in Priority: say that it was passed on, not done.",
  input: z.strictObject({
    form: z.string().trim().max(200).optional(),
    summary: z.string().trim().min(1).max(2000).describe("What is wanted and why, in the person's language"),
  }),
  output: z.object({ request_id: z.int(), status: z.literal("waiting_for_person") }),
  quotesErp: false,
  fieldsRead: () => [],
  run({ form, summary }, { changeRequests }) {
    const request_id = changeRequests.add({ form: form || null, summary });
    return { request_id, status: "waiting_for_person" as const };
  },
  messages: {
    en: {
      ability: "Ask a person for what it may not do itself",
      call: "{phase, select, running {Passing} done {Passed} other {Tried to pass}} a request to a person: {summary}",
    },
    he: {
      ability: "לבקש מאדם פעולה שאסורה עליו",
      call: "{phase, select, running {מעביר} done {העביר} other {ניסה להעביר}} בקשה לטיפול אנושי: {summary}",
    },
  },
  summarize: ({ say, quote }, { summary }) => say("call", { summary: quote(summary) }),
});
