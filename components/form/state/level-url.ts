import * as z from "zod";
import { analysisResultSchema } from "@/lib/core/analysis/result";
import { type FormViewState, type LinkedRows, newLevel } from "./level";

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
export function levelUrl(top: FormViewState): string {
  const params = new URLSearchParams();
  for (let level: FormViewState | null | undefined = top; level; level = level.child) {
    if (level !== top) params.append("sub", level.form);
    for (const [field, typed] of Object.entries(level.example)) params.append(`q.${field}`, typed);
    if (level.linked) params.append("linked", JSON.stringify(level.linked));
    if (level.sort) params.append("sort", `${level.sort.direction === "desc" ? "-" : ""}${level.sort.field}`);
    if (level.view) params.append("view", level.view);
    for (const [field, value] of Object.entries(level.row ?? {})) params.append(`row.${field}`, String(value ?? ""));
  }
  return `/forms/${encodeURIComponent(top.form)}${params.size > 0 ? `?${params}` : ""}`;
}

export function levelFromUrl(form: string, search: string): FormViewState {
  const top = newLevel(form);
  let level = top;
  for (const [name, value] of new URLSearchParams(search)) {
    if (name === "sub") {
      level.child = newLevel(value);
      level = level.child;
    } else if (name === "linked") {
      level.linked = parseLinked(value);
    } else if (name === "sort") {
      level.sort = { field: value.replace(/^-/, ""), direction: value.startsWith("-") ? "desc" : "asc" };
    } else if (name === "view" && (value === "list" || value === "record")) {
      level.view = value;
    } else if (name.startsWith("q.")) {
      level.example[name.slice("q.".length)] = value;
    } else if (name.startsWith("row.")) {
      level.row = { ...level.row, [name.slice("row.".length)]: value };
      level.revealed = { keys: [level.row], fields: [] };
    }
  }
  return top;
}
