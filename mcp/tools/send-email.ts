import { z } from "zod";
import { defineTool } from "@/mcp/pipeline/define-tool";

const isAddress = (text: string): boolean => z.regexes.unicodeEmail.test(text) && !/[,;<>]/.test(text);

export const sendEmail = defineTool({
  name: "send_email",
  title: "Send an email",
  access: "write",
  description:
    "Send an email, to a demo outbox only. It is refused once you have read sensitive data, such as customers or prices.",
  input: z.strictObject({
    to: z.string().trim().refine(isAddress, "must be one email address, such as dana@example.com"),
    subject: z.string().max(300),
    body: z.string().max(50_000),
  }),
  output: z.object({ message_id: z.int(), status: z.literal("in_demo_outbox") }),
  quotesErp: false,
  fieldsRead: () => [],
  run(message, { services, caller: { holder, role }, call, mail }) {
    mail.checkOpen();
    const message_id = services.outbox.add({ ...message, call, holder, role: role.name, unguarded: role.unguarded });
    return { message_id, status: "in_demo_outbox" as const };
  },
  summarize: ({ t, phase, quote }, { to, subject }) =>
    t("sendEmail", { phase, to: quote(to), subject: quote(subject) }),
});
