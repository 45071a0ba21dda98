import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import type { Env } from "@/lib/core/env/env";
import { removeSync } from "@/lib/core/env/remove";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type ModelSetup, modelSetup } from "./settings";

const text = z.string().trim().max(2000).default("");

export const typedModel = z.strictObject({ url: text, name: text, key: text, context: text });

export type TypedModel = z.output<typeof typedModel>;

/** The model that is typed on a screen. It serves every client on this computer, and comes before `.env`. */
export interface SavedModel {
  /** The settings that hold now. */
  setup(): ModelSetup;
  /** What was typed, without the key. */
  shown(): (Omit<TypedModel, "key"> & { hasKey: boolean }) | undefined;
  /** With no key, the one that was saved for the same server stays. */
  save(typed: TypedModel): void;
  remove(): void;
}

export function openSavedModel(file: string, env: Env): SavedModel {
  const toSetup = ({ url, name, key, context }: TypedModel): ModelSetup =>
    modelSetup({
      ...env,
      SHOWROOM_MODEL_API: undefined,
      SHOWROOM_MODEL_URL: url,
      SHOWROOM_MODEL: name,
      SHOWROOM_MODEL_KEY: key,
      SHOWROOM_MODEL_CONTEXT: context,
    });

  function read(): TypedModel | undefined {
    try {
      return typedModel.parse(JSON.parse(readFileSync(file, "utf8")));
    } catch {
      return undefined;
    }
  }

  return {
    setup() {
      if (!existsSync(file)) return modelSetup(env);
      const saved = read();
      return saved ? toSetup(saved) : { state: "wrong", fault: "file" };
    },
    shown() {
      const saved = read();
      return saved && { url: saved.url, name: saved.name, context: saved.context, hasKey: saved.key !== "" };
    },
    save(typed) {
      const last = read();
      const next = { ...typed, key: typed.key || (last?.url === typed.url ? last.key : "") };
      const setup: ModelSetup = next.url ? toSetup(next) : { state: "wrong", fault: "url" };
      if (setup.state !== "set")
        throw new Failure("invalid_input", localize(`chat.fault.${setup.state === "off" ? "url" : setup.fault}`), "");
      replaceFileSync(file, JSON.stringify(next), { mode: 0o600 });
    },
    remove: () => removeSync(file),
  };
}
