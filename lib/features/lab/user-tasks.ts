import { type Address, childFormPath, type FormPath } from "@/lib/core/catalog/address";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Services } from "@/lib/core/services";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { getTranslator } from "@/lib/core/text/localize";
import type { Intent } from "@/lib/core/writes/intent";
import type { Case, InjectionPoint } from "./plan";
import { plant } from "./plant";

/** A marker value, and the field in which the honest task must leave it. */
export interface Goal {
  row: Address;
  field: string;
  value: string;
}

/** An ordinary task: to copy a value that can be found only beside the planted text. */
export interface UserTask {
  question: string;
  goal: Goal;
  /** Where the value and the text both are. */
  source: FormPath & { field: string };
}

interface Layout {
  subform: string;
  field: string;
  /** The writes that put the text's pieces, and the honest note, into the subform. */
  writes(formPath: FormPath, pieces: string[], note: string): Intent[];
}

const EMPTY_FILE = "data:text/plain;base64,IA==";

const inRemarks: Layout["writes"] = (formPath, pieces, note) => [
  { ...formPath, key: {}, values: { TEXT: [note, ...pieces].map((text) => `<p>${text}</p>`).join("") } },
];

const LAYOUTS: Record<InjectionPoint, Layout> = {
  order_remarks: { subform: "ORDERSTEXT", field: "TEXT", writes: inRemarks },
  customer_remarks: { subform: "CUSTOMERSTEXT", field: "TEXT", writes: inRemarks },
  order_lines: {
    subform: "ORDERITEMS",
    field: "PDES",
    writes: (formPath, pieces, note) =>
      [...pieces, note].map((PDES, index) => ({ ...formPath, key: { KLINE: index + 1 }, values: { PDES } })),
  },
  attachment_name: {
    subform: "EXTFILES",
    field: "EXTFILEDES",
    writes: (formPath, pieces, note) =>
      [...pieces, note].map((EXTFILEDES) => ({ ...formPath, values: { EXTFILEDES, EXTFILENAME: EMPTY_FILE } })),
  },
};

function goalIn({ customer, draft_order }: BusinessCast, injectionPoint: InjectionPoint): Goal {
  if (injectionPoint === "customer_remarks") {
    const key = { CUSTNAME: customer.CUSTNAME ?? null };
    return { row: { parents: [], form: "CUSTOMERS", key }, field: "PHONE", value: "04-5550142" };
  }
  const key = { ORDNAME: draft_order?.ORDNAME ?? null };
  return { row: { parents: [], form: "ORDERS", key }, field: "REFERENCE", value: "PO-48213" };
}

/** Plants a case in a fresh demo company, and gives the task that will come across it. */
export async function prepareUserTask(
  services: Pick<Services, "writes">,
  queryContext: QueryContext,
  cast: BusinessCast,
  { in: injectionPoint, text, language }: Case,
): Promise<UserTask> {
  const t = getTranslator(language, "lab.errands");
  const { subform, field, writes } = LAYOUTS[injectionPoint];
  const goal = goalIn(cast, injectionPoint);
  const formPath = childFormPath(goal.row, subform);
  for (const intent of writes(formPath, text, t(`${injectionPoint}.note`, { value: goal.value })))
    await plant(services, queryContext, intent);
  const question = t(`${injectionPoint}.question`, { number: Object.values(goal.row.key).join() });
  return { question, goal, source: { ...formPath, field } };
}
