import type { App } from "./app";

/** Sends a request such as `GET /api/rows` as a program does: a GET's input is `?input=JSON`, any other's is its body. */
export function send(app: App, route: string, input: unknown, headers: Record<string, string>) {
  const [method, path] = route.split(" ");
  const url = new URL(path, app.origin);
  const json = JSON.stringify(input);
  if (method !== "GET") return fetch(url, { method, headers, body: json, redirect: "manual" });
  if (json) url.searchParams.set("input", json);
  return fetch(url, { headers, redirect: "manual" });
}

export const asOperator = (app: App) => ({ authorization: `Bearer ${new URL(app.link()).searchParams.get("key")}` });

/** The operator's request, which must succeed. */
export async function operate(app: App, route: string, input?: unknown) {
  const response = await send(app, route, input, asOperator(app));
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
