import { type GetPromptResult, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";

interface EverydayQuestion extends Prompt {
  text(given: Record<string, string | undefined>): string;
}

const MANNER =
  "Answer in the language that I write in, or else in Hebrew. If a result is partial or has a warning, say so.";

const QUESTIONS: readonly EverydayQuestion[] = [
  {
    name: "morning_summary",
    title: "Morning summary / סיכום בוקר",
    description: "Open orders, late deliveries, and yesterday's new orders.",
    text: () =>
      "Give me a short morning summary from Priority: how many sales orders are open and their total in each currency, which are past their due date, and what was ordered since yesterday.",
  },
  {
    name: "customer_status",
    title: "Customer status / מצב לקוח",
    description: "One customer's details, open orders and latest invoices.",
    arguments: [{ name: "customer", description: "The customer's name or number", required: true }],
    text: ({ customer }) =>
      `Find the customer ${JSON.stringify(customer)} in Priority, and ask me which if several match. Then show their details, their open orders and their five latest invoices.`,
  },
  {
    name: "best_sellers",
    title: "Best sellers / הנמכרים ביותר",
    description: "The parts and the customers with the largest sales in a period.",
    arguments: [{ name: "period", description: "Such as: last quarter. By default this year" }],
    text: ({ period }) =>
      `From the sales orders in Priority for the period ${JSON.stringify(period || "this year")}, list the ten best-selling parts and the ten best customers. Leave out cancelled orders, and keep currencies apart.`,
  },
];

export function listPrompts(): Prompt[] {
  return QUESTIONS.map(({ text: _, ...prompt }) => prompt);
}

export function getPrompt(name: string, given: Record<string, string> = {}): GetPromptResult {
  const question = QUESTIONS.find((candidate) => candidate.name === name);
  if (!question) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt ${name}.`);
  const missing = question.arguments?.find((argument) => argument.required && !given[argument.name]);
  if (missing) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The prompt ${name} needs ${missing.name}.`);
  return { messages: [{ role: "user", content: { type: "text", text: `${question.text(given)} ${MANNER}` } }] };
}
