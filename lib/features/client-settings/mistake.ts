import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { messages } from "@/messages";

const LABELS = messages.en.clientSettings.labels;

const isLabelled = (key: PropertyKey): key is keyof typeof LABELS => Object.hasOwn(LABELS, key);

function describeSection([section, item]: readonly PropertyKey[]): Localized {
  if (section === "roles") return localize("clientSettings.places.role", { name: isolated(String(item)) });
  if (section === "rules") return localize("clientSettings.places.rule", { number: Number(item) + 1 });
  return localize("clientSettings.places.section", { section: String(section) });
}

/** Names a wrong setting as the page labels it. */
export function describeMistake(path: readonly PropertyKey[], detail: string): Failure {
  const isListed = path[0] === "roles" || path[0] === "rules";
  const label = path.slice(isListed ? 2 : 0).find(isLabelled);
  const localizedMessage = localize("clientErrors.wrongSetting", {
    section: describeSection(path),
    label: label ? localize(`clientSettings.labels.${label}`) : "none",
  });
  return new Failure("invalid_input", localizedMessage, `${z.core.toDotPath(path)}: ${detail}.`);
}
