import { type FormPath, formPathId } from "@/lib/core/catalog/address";
import { holdsRemarks, isHtml, joinRemarks, lineWidth, TEXT_FIELD } from "@/lib/core/catalog/content";
import { remarkHtml, remarkLines } from "@/lib/core/entry/remark";
import { changeEdit, discardEdit, type Edit, newEditId, type Refusal } from "./edits";
import { postWrite } from "./post-write";
import type { StoredController } from "./use-form-controller";

/** The record view of a line-by-line text still shows, and edits, one line. */
export function showsRemarks({ form, view, viewState }: StoredController): boolean {
  return holdsRemarks(form) && (form.single || (view === "list" && !viewState.draft));
}

/** A half-typed remark is kept like any edit, but belongs to no row: it cannot be taken back, so only Add sends it. */
export function remarkEditId(formPath: FormPath): string {
  return `remark ${formPathId(formPath)}`;
}

/** One write where remarks are one value, or one for each line. */
function remarkWrites(
  { form, loaded }: StoredController,
  text: string,
): { key?: Record<string, never>; values: Record<string, string | boolean> }[] {
  const width = lineWidth(form);
  // The server gives plain text the format that the form keeps. Typed tags must not pass for markup.
  if (!width)
    return [{ key: {}, values: { [TEXT_FIELD]: isHtml(text) ? remarkHtml(text) : text.trim(), APPEND: true } }];
  const asHtml = joinRemarks(loaded.rows, width).isHtml || isHtml(text);
  return remarkLines(asHtml ? remarkHtml(text) : text, width).map((line) => ({ values: { [TEXT_FIELD]: line } }));
}

async function sendRemark(controller: StoredController, edit: Edit, requestId: string): Promise<Refusal | undefined> {
  for (const [index, write] of remarkWrites(controller, edit.typed[TEXT_FIELD] ?? "").entries()) {
    const request = { ...edit.formPath, ...write, request_id: `${requestId}-${index}` };
    const result = await postWrite(request, edit.unanswered !== undefined);
    if ("saved" in result) continue;
    // The lines before this one are in Priority.
    return index > 0 && result.outcome === "refused" ? { ...result, outcome: "not_applied" } : result;
  }
  return undefined;
}

/** After a lost answer the same requests are sent again, which adds nothing twice. */
export async function addRemark(controller: StoredController, edit: Edit): Promise<void> {
  const attempt = edit.unanswered ?? { requestId: newEditId(), base: {}, typed: edit.typed };
  changeEdit(edit.id, () => ({ saving: true, refusal: undefined, unanswered: attempt }));
  const refusal = await sendRemark(controller, edit, attempt.requestId);
  const unanswered = refusal?.outcome === "unknown" ? attempt : undefined;
  if (refusal) changeEdit(edit.id, () => ({ saving: false, refusal, unanswered }));
  else discardEdit(edit.id);
}
