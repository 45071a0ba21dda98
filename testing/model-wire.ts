export interface Answer {
  text?: string;
  /** Thinks first, and signs the thought. The server then refuses a next step that does not bring the signature back. */
  thought?: string;
  inputTokens?: number;
  /** What a Chat Completions server says that it is. */
  fingerprint?: string;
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

const signature = (id: string) => `signed_${id}`;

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
  signatures: ({ messages }) =>
    messages.flatMap(({ content }) => (content[0].type === "thinking" ? content[0].signature : [])),
  stream({ text, thought, calls = [], tooLong }: Answer, id: string) {
    const thinking = [
      { type: "thinking_delta", thinking: thought },
      { type: "signature_delta", signature: signature(id) },
    ];
    const blocks = [
      ...(thought ? [[{ type: "thinking", thinking: "" }, thinking]] : []),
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
  signatures: ({ messages }) =>
    messages.flatMap(({ tool_calls }) => tool_calls?.[0].extra_content?.google.thought_signature ?? []),
  stream({ text, thought, calls = [], tooLong, fingerprint, inputTokens = USAGE.input }: Answer, id: string) {
    const chunk = (delta, finish_reason = null) =>
      data({ id, system_fingerprint: fingerprint, choices: [{ index: 0, delta, finish_reason }] });
    // As Gemini does behind a gateway.
    const extra_content = thought && { google: { thought_signature: signature(id) } };
    return {
      body: [
        { role: "assistant" },
        ...pieces(thought).map((reasoning_content) => ({ reasoning_content })),
        ...pieces(text).map((content) => ({ content })),
        ...calls.flatMap(({ name, input }, index) => [
          {
            tool_calls: [
              { index, id: `call_${id}_${index}`, type: "function", function: { name, arguments: "" }, extra_content },
            ],
          },
          ...pieces(json(input)).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ]),
      ].map((delta) => chunk(delta)),
      close: [
        chunk({}, tooLong ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
        data({ id, choices: [], usage: { prompt_tokens: inputTokens, completion_tokens: USAGE.output } }),
        "data: [DONE]\n\n",
      ],
    };
  },
  error: (message: string) => ({ error: { type: "api_error", message } }),
  overloaded: data({ error: { type: "server_error", message: "Overloaded" } }),
};

const responses = {
  hear({ tools, input }): Heard {
    const from = (who) => input.filter(({ role }) => role === who).map(({ content }) => textOf(content));
    return {
      system: [...from("system"), ...from("developer")].join(""),
      tools: tools.map(({ name }) => name),
      questions: from("user"),
      results: input.filter(({ type }) => type === "function_call_output").map(({ output }) => JSON.parse(output)),
    };
  },
  unanswered: ({ input }) =>
    input.some(
      ({ type, call_id }) =>
        type === "function_call" &&
        !input.some((item) => item.type === "function_call_output" && item.call_id === call_id),
    ),
  signatures: ({ input }) => input.flatMap(({ encrypted_content }) => encrypted_content ?? []),
  stream({ text, thought, calls = [], tooLong }: Answer, id: string) {
    const items = [
      ...(thought ? [[{ type: "reasoning", id: `rs_${id}`, encrypted_content: signature(id) }, []]] : []),
      ...(text ? [[{ type: "message", id: `msg_${id}` }, pieces(text)]] : []),
      ...calls.map(({ name, input }, index) => {
        const ids = { id: `fc_${id}_${index}`, call_id: `call_${id}_${index}` };
        return [{ type: "function_call", ...ids, name, arguments: json(input), status: "completed" }, []];
      }),
    ];
    const response = {
      incomplete_details: tooLong ? { reason: "max_output_tokens" } : null,
      usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
    };
    return {
      body: [
        { type: "response.created", response: { id: `resp_${id}`, created_at: 0, model: "test-model" } },
        ...items.flatMap(([item, deltas], output_index) => [
          { type: "response.output_item.added", output_index, item },
          ...deltas.map((delta) => ({ type: "response.output_text.delta", item_id: item.id, delta })),
          { type: "response.output_item.done", output_index, item },
        ]),
      ].map(event),
      close: [event({ type: tooLong ? "response.incomplete" : "response.completed", response })],
    };
  },
  error: openai.error,
  overloaded: event({ type: "error", sequence_number: 9, error: { type: "server_error", message: "Overloaded" } }),
};

const declaresNothing = ({ type, properties = {}, items }) =>
  (type === "object" && Object.keys(properties).length === 0) ||
  [...Object.values(properties), ...(items ? [items] : [])].some(declaresNothing);

const google = {
  hear({ systemInstruction, tools, contents }): Heard {
    const parts = contents.filter(({ role }) => role === "user").flatMap(({ parts }) => parts);
    return {
      system: textOf(systemInstruction.parts),
      tools: tools[0].functionDeclarations.map(({ name }) => name),
      questions: parts.flatMap(({ text }) => text ?? []),
      results: parts.flatMap(({ functionResponse }) =>
        functionResponse ? JSON.parse(functionResponse.response.content) : [],
      ),
    };
  },
  unanswered({ contents }) {
    const count = (kind, turn) => turn?.parts.filter((part) => part[kind]).length ?? 0;
    return contents.some(
      (turn, index) => count("functionCall", turn) !== count("functionResponse", contents[index + 1]),
    );
  },
  refusesTools: ({ tools }) => tools[0].functionDeclarations.some(({ parameters }) => declaresNothing(parameters)),
  signatures: ({ contents }) =>
    contents.flatMap(({ parts }) => parts.flatMap(({ thoughtSignature }) => thoughtSignature ?? [])),
  stream({ text, thought, calls = [], tooLong }: Answer, id: string) {
    const chunk = (part, finishReason?, usageMetadata?) =>
      data({ candidates: [{ content: { role: "model", parts: [part] }, finishReason }], usageMetadata });
    const usage = { promptTokenCount: USAGE.input, candidatesTokenCount: USAGE.output };
    return {
      body: [
        ...(thought ? [{ text: thought, thought: true }] : []),
        ...pieces(text).map((piece) => ({ text: piece })),
        ...calls.map(({ name, input }, index) => ({
          functionCall: { name, args: input },
          thoughtSignature: thought && index === 0 ? signature(id) : undefined,
        })),
      ].map((part) => chunk(part)),
      close: [chunk({ text: "" }, tooLong ? "MAX_TOKENS" : "STOP", usage)],
    };
  },
  error: (message: string) => ({ error: { code: 400, message, status: "INVALID_ARGUMENT" } }),
  overloaded: data({ error: { code: 503, message: "Overloaded", status: "UNAVAILABLE" } }),
};

/** The four wire formats by their addresses, as far as a streamed conversation with tools and thinking needs them. */
export const WIRES = {
  "/v1/messages": anthropic,
  "/v1/chat/completions": openai,
  "/v1/responses": responses,
  "/v1/models/test-model:streamGenerateContent?alt=sse": google,
};
