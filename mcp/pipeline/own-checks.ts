import { Failure } from "@/lib/core/errors/failure";
import type { Finding } from "@/lib/core/manifest/checks";
import type { JsonObject } from "@/lib/core/manifest/json";
import type { Definition } from "@/lib/core/manifest/manifest";
import { findRefusal, type Verifier } from "@/lib/core/manifest/verifier";
import type { Tool } from "./tool";

type Listing = Tool["listing"];

function stopAt(findings: readonly Finding[]): void {
  const problem = findRefusal(findings);
  if (problem) throw Failure.from(problem);
}

export function isHeldBack(verifier: Verifier, listing: Listing): boolean {
  return verifier.judgeTool(listing as Definition).some(({ stopped }) => stopped);
}

/** The proxy's checks, around one call of a tool of ours. Each adds to `findings`, and throws if one stops the call. */
export function ownChecks(
  verifier: Verifier,
  listing: Listing,
  findings: Finding[],
): { before(): void; after(result: JsonObject): JsonObject } {
  const definition = listing as Definition;
  return {
    before() {
      findings.push(...verifier.judgeTool(definition));
      stopAt(findings);
    },
    after(result) {
      const { source: _, warnings: told, notice, ...output } = result;
      // Rows are looked at as they are read, where a warning can name the row. This is for labels, groups and the like.
      const isKnown = findings.some(({ kind }) => kind === "planted_result");
      const { warnings, findings: planted } = verifier.judgeText(notice && !isKnown ? output : undefined);
      // An agent must always learn what became of its write.
      const mayStop = listing.annotations?.readOnlyHint === true && !("write_id" in result);
      findings.push(...planted.map((found) => ({ ...found, stopped: found.stopped && mayStop })));
      const warned = { ...result, warnings: [...(told as string[]), ...warnings] };
      findings.push(...verifier.judgeOutput(definition, { structuredContent: warned }).findings);
      stopAt(findings);
      return warned;
    },
  };
}
