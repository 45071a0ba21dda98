const EVENTS = "text/event-stream";

async function toJson(response: Response, isBatch: boolean): Promise<Response> {
  const answers = [...(await response.text()).matchAll(/^data: (\{[^\n]*)$/gm)]
    .map(([, data = ""]) => JSON.parse(data) as object)
    .filter((message) => !("method" in message));
  const headers = new Headers(response.headers);
  headers.set("content-type", "application/json");
  // A call that was cancelled has no answer.
  return answers.length > 0
    ? Response.json(isBatch ? answers : answers[0], { headers })
    : new Response(null, { status: 202 });
}

/**
 * The protocol has clients accept both JSON and events, and the SDK answers 406 to the many that name one or neither.
 * One that takes no events gets its answer as JSON, without the progress before it.
 */
export async function answerAsAccepted(
  request: Request,
  body: unknown,
  serve: (request: Request) => Promise<Response>,
): Promise<Response> {
  if (request.method !== "POST") return serve(request);
  const headers = new Headers(request.headers);
  headers.set("accept", `application/json, ${EVENTS}`);
  const accepting = new Request(request.url, { method: "POST", headers });
  // A signal that is passed to a Request is followed only until that Request is collected.
  const response = await serve(Object.defineProperty(accepting, "signal", { value: request.signal }));
  const isUnwanted =
    response.headers.get("content-type")?.includes(EVENTS) && !request.headers.get("accept")?.includes(EVENTS);
  return isUnwanted ? toJson(response, Array.isArray(body)) : response;
}
