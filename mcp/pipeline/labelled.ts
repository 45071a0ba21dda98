import type { Label } from "@/lib/core/catalog/form";

/** The tenant's own wording, or else the English; and beside it each language that reads differently. */
export function wordings({ he, en, own = en }: Label): { main: string; he?: string; en?: string } {
  return { main: own, he: he === own ? undefined : he, en: en === own ? undefined : en };
}
