export interface Answer {
  text?: string;
  /** An `input` that is a string is sent as it is, valid JSON or not. */
  calls?: { name: string; input: object | string }[];
  /** The model ran into its limit on output. */
  tooLong?: boolean;
}

export interface Heard {
  system: string;
  tools: string[];
  /** What the user said, oldest first. */
  questions: string[];
  /** The tools' results, parsed, oldest first. */
  results: unknown[];
}

/** What every answer claims to have cost. */
export const USAGE = { input: 100, output: 20 };

const pieces = (text = "") => text.match(/.{1,12}/gsu) ?? [];
const json = (input) => (typeof input === "string" ? input : JSON.stringify(input));
const textOf = (content) => (typeof content === "string" ? content : content.map(({ text }) => text).join(""));

const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;

const anthropic = {
  hear({ system, tools, messages }): Heard {
    const parts = messages.filter(({ role }) => role === "user").flatMap(({ content }) => content);
    return {
      system: textOf(system),
      tools: tools.map(({ name }) => name),
      questions: parts.filter(({ type }) => type === "text").map(({ text }) => text),
      results: parts.filter(({ type }) => type === "tool_result").map(({ content }) => JSON.parse(textOf(content))),
    };
  },
  unanswered: ({ messages }) =>
    messages.some(({ content }, index) =>
      content.some(
        ({ type, id }) => type === "tool_use" && !messages[index + 1]?.content.some((part) => part.tool_use_id === id),
      ),
    ),
  stream({ text, calls = [], tooLong }: Answer, id: string) {
    const blocks = [
      ...(text
        ? [[{ type: "text", text: "" }, pieces(text).map((piece) => ({ type: "text_delta", text: piece }))]]
        : []),
      ...calls.map(({ name, input }, index) => [
        { type: "tool_use", id: `toolu_${id}_${index}`, name, input: {} },
        pieces(json(input)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ]),
    ];
    const message = { id: `msg_${id}`, role: "assistant", content: [], usage: { input_tokens: USAGE.input } };
    const stop_reason = tooLong ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
    return {
      body: [
        { type: "message_start", message },
        { type: "ping" },
        ...blocks.flatMap(([content_block, deltas], index) => [
          { type: "content_block_start", index, content_block },
          ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
          { type: "content_block_stop", index },
        ]),
      ].map(event),
      close: [
        { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: USAGE.output } },
        { type: "message_stop" },
      ].map(event),
    };
  },
  error: (message: string) => ({ type: "error", error: { type: "api_error", message } }),
  overloaded: event({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),
};

const data = (chunk) => `data: ${JSON.stringify(chunk)}\n\n`;

const openai = {
  hear({ tools, messages }): Heard {
    const from = (who) => messages.filter(({ role }) => role === who).map(({ content }) => textOf(content));
    return {
      system: from("system").join(""),
      tools: tools.map((tool) => tool.function.name),
      questions: from("user"),
      results: from("tool").map((text) => JSON.parse(text)),
    };
  },
  unanswered: ({ messages }) =>
    messages.some(({ tool_calls = [] }) =>
      tool_calls.some(({ id }) => !messages.some(({ tool_call_id }) => tool_call_id === id)),
    ),
  stream({ text, calls = [], tooLong }: Answer, id: string) {
    const chunk = (delta, finish_reason = null) => data({ id, choices: [{ index: 0, delta, finish_reason }] });
    return {
      body: [
        { role: "assistant" },
        ...pieces(text).map((content) => ({ content })),
        ...calls.flatMap(({ name, input }, index) => [
          { tool_calls: [{ index, id: `call_${id}_${index}`, type: "function", function: { name, arguments: "" } }] },
          ...pieces(json(input)).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
      ].map((delta) => chunk(delta)),
      close: [
        chunk({}, tooLong ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
        data({ id, choices: [], usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output } }),
        "data: [DONE]\n\n",
      ],
    };
  },
  error: (message: string) => ({ error: { type: "api_error", message } }),
  overloaded: data({ error: { type: "server_error", message: "Overloaded" } }),
};

/** Anthropic's Messages API and OpenAI's Chat Completions, as far as a streamed conversation with tools needs them. */
export const WIRES = { "/v1/messages": anthropic, "/v1/chat/completions": openai };
