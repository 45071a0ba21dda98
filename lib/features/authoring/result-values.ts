import { quote } from "@/lib/features/scenarios/text-parts";

/** A value that a later step can refer to. */
export interface ResultValue {
  /** As a reference spells it, such as `result1.rows[0].TOTPRICE`. */
  path: string;
  value: string | number;
  /** Its column, or `size` for the length of a list. */
  field: string;
  /** The path of the row that holds it. */
  row: string;
  /** Set where that row is in a list. `keys` lead from the row to the value. */
  item?: { list: string; index: number; size: number; keys: string[] };
}

/** What a result says of itself, as against the company's data. */
const ABOUT_ITSELF = "source warnings notice columns counted title params request error status link transactions";
const SKIPPED = new Set([...ABOUT_ITSELF.split(" "), "forms", "see_also", "fields", "subforms", "reports", "datasets"]);

function formatKey(key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${quote(key)}]`;
}

function listIn(given: unknown, at: Omit<ResultValue, "value">): ResultValue[] {
  const { path, item } = at;
  if (typeof given === "string" || typeof given === "number") return given === "" ? [] : [{ ...at, value: given }];
  if (Array.isArray(given)) {
    const size = given.length;
    const rows = given.flatMap((one, index) => {
      const row = `${path}[${index}]`;
      return listIn(one, { path: row, field: at.field, row, item: { list: path, index, size, keys: [] } });
    });
    return [...rows, { path: `${path}.size`, value: size, field: "size", row: `${path}.size` }];
  }
  if (!given || typeof given !== "object") return [];
  return Object.entries(given).flatMap(([field, inner]) =>
    listIn(inner, {
      path: path + formatKey(field),
      field,
      row: item ? at.row : path,
      item: item && { ...item, keys: [...item.keys, field] },
    }),
  );
}

/** Every value of the result that a scenario knows by this name. */
export function listResultValues(name: string, result: object): ResultValue[] {
  // A report's `rows` are its `records` again, without their columns' names.
  const data = Object.entries(result).filter(([key]) => !SKIPPED.has(key) && !(key === "rows" && "records" in result));
  return listIn(Object.fromEntries(data), { path: name, field: "", row: name });
}
