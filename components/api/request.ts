import { Failure } from "@/lib/failure";

/** The browser could not reach our own server, which is not the same as our server not reaching Priority. */
export class Disconnected extends Error {}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(path, init).catch((error: Error) => {
    throw error.name === "AbortError" ? error : new Disconnected(error.message);
  });
  // A tunnel or proxy answers for a server that is gone with a page of its own.
  if (!response.headers.get("content-type")?.includes("json")) throw new Disconnected(`HTTP ${response.status}`);
  const body = await response.json();
  if (response.ok) return body;
  throw Failure.from(body.error);
}

/** Reads one of the screens' routes. Throws `Failure` or `Disconnected`; `ProblemNotice` shows either. */
export function get<T>(path: string, input?: object, signal?: AbortSignal): Promise<T> {
  return request(input ? `${path}?${new URLSearchParams({ input: JSON.stringify(input) })}` : path, { signal });
}

function send<T>(method: string, path: string, input: object): Promise<T> {
  return request(path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(input) });
}

export function post<T>(path: string, input: object = {}): Promise<T> {
  return send("POST", path, input);
}

export function remove<T>(path: string, input: object): Promise<T> {
  return send("DELETE", path, input);
}
