import { onTestFinished } from "vitest";
import type { Company } from "@/lib/simulator/server/model/company";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { startSimulator } from "@/lib/simulator/server/server";
import { tinyCompany } from "./tiny-company";

/** Plain requests to a service root, with none of our client's care. */
export function rawOData(root: string, login = "apidemo:123") {
  async function send(method: string, path: string, body?: unknown) {
    const response = await fetch(`${root}/${path}`, {
      method,
      headers: { authorization: `Basic ${btoa(login)}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, json: () => JSON.parse(text) };
  }
  const get = (path: string) => send("GET", path);
  return {
    send,
    get,
    /** One column of the rows that a path gives. */
    async column(name: string, path: string) {
      return (await get(path)).json().value.map((row: Record<string, unknown>) => row[name]);
    },
  };
}

/** A simulator that closes with the test, and plain requests to it. */
export async function serve(quirks: Partial<Quirks> = {}, company: Company = tinyCompany()) {
  const simulator = await startSimulator({ company, quirks });
  onTestFinished(() => simulator.close());
  return { simulator, ...rawOData(simulator.root), english: rawOData(simulator.root.replace(".ini", ".ini,3")) };
}
