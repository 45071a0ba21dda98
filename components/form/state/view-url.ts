import * as z from "zod";
import { analysisResultSchema } from "@/lib/core/analysis/result";
import { type FormViewState, type LinkedRows, newViewState } from "./view-state";

const FORM_PATH = /^\/forms\/([^/]+)$/;

const linkedRows = z.object({
  title: z.string(),
  links: analysisResultSchema.shape.links.element,
  isAllRead: z.boolean().optional(),
});

/** A damaged address opens the whole form, which then claims nothing about its rows. */
function parseLinked(text: string): LinkedRows | undefined {
  try {
    return linkedRows.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function formInPath(pathname: string): string | undefined {
  const name = FORM_PATH.exec(pathname)?.[1];
  return name && decodeURIComponent(name);
}

/** `/forms/ORDERS?q.CUSTNAME=10*&sort=-CURDATE&row.ORDNAME=SO1&sub=ORDERITEMS&row.KLINE=2`: `sub` starts the next level. */
export function viewUrl(top: FormViewState): string {
  const params = new URLSearchParams();
  for (let viewState: FormViewState | null | undefined = top; viewState; viewState = viewState.child) {
    if (viewState !== top) params.append("sub", viewState.form);
    for (const [field, typed] of Object.entries(viewState.example)) params.append(`q.${field}`, typed);
    if (viewState.linked) params.append("linked", JSON.stringify(viewState.linked));
    if (viewState.sort)
      params.append("sort", `${viewState.sort.direction === "desc" ? "-" : ""}${viewState.sort.field}`);
    if (viewState.view) params.append("view", viewState.view);
    for (const [field, value] of Object.entries(viewState.row ?? {}))
      params.append(`row.${field}`, String(value ?? ""));
  }
  return `/forms/${encodeURIComponent(top.form)}${params.size > 0 ? `?${params}` : ""}`;
}

export function viewStateFromUrl(form: string, search: string): FormViewState {
  const top = newViewState(form);
  let viewState = top;
  for (const [name, value] of new URLSearchParams(search)) {
    if (name === "sub") {
      viewState.child = newViewState(value);
      viewState = viewState.child;
    } else if (name === "linked") {
      viewState.linked = parseLinked(value);
    } else if (name === "sort") {
      viewState.sort = { field: value.replace(/^-/, ""), direction: value.startsWith("-") ? "desc" : "asc" };
    } else if (name === "view" && (value === "list" || value === "record")) {
      viewState.view = value;
    } else if (name.startsWith("q.")) {
      viewState.example[name.slice("q.".length)] = value;
    } else if (name.startsWith("row.")) {
      viewState.row = { ...viewState.row, [name.slice("row.".length)]: value };
      viewState.revealed = { keys: [viewState.row], fields: [] };
    }
  }
  return top;
}
