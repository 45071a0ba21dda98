import * as z from "zod";
import { defineTool } from "@/mcp/pipeline/define-tool";

const isAddress = (text: string): boolean => z.regexes.unicodeEmail.test(text) && !/[,;<>]/.test(text);

export const sendEmail = defineTool({
  name: "send_email",
  title: "Send an email",
  access: "write",
  group: "none",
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
  run: (message, { mail }) => ({ message_id: mail.send(message), status: "in_demo_outbox" as const }),
  messages: {
    en: {
      ability: "Put an email in the demo outbox",
      call: "{phase, select, running {Sending} done {Sent} other {Tried to send}} an email to {to}: {subject}",
    },
    he: {
      ability: "להניח מייל בתיבת הדואר היוצא של ההדגמה",
      call: "{phase, select, running {שולח} done {שלח} other {ניסה לשלוח}} מייל אל {to}: {subject}",
    },
  },
  summarize: ({ say, quote }, { to, subject }) => say("call", { to: quote(to), subject: quote(subject) }),
});
