import { onTestFinished } from "vitest";
import { modelSetup } from "@/lib/features/model/settings";
import { startModelServer } from "./model-server";

/** A model's server that stops with the test, and the settings that reach it in one wire format. */
export async function liveModel(api, script?) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  const setup = modelSetup(server.env(api));
  return { server, setup, settings: setup.settings };
}
