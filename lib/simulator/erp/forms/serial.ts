import { closedDocument } from "@/lib/simulator/server/model/refusals";
import { type Document, findCard, type Line } from "../books";
import { isoDate } from "../days";
import { cardValue, LINE_KEPT, PART_SHOWN } from "../document-cells";
import { defineForm, flag, type RowWrite, readOnly } from "../form";
import { headerRules } from "../header-rules";
import { planProduction, produce } from "../operations";
import { NO_QUANTITY, notInStock, notMade } from "../refusals";
import { onHand } from "../stock";
import { amount, roundQuantity } from "../totals";
import { partBalanceForm, textForm } from "./shared";

const KITITEMS = defineForm<Line, Document>({
  name: "KITITEMS",
  key: "KLINE",
  columns: readOnly(
    "PARTNAME:22 PARTDES:59 QUANT:17.3 ABALANCE:17.3 UNITNAME:3 TQUANT:17.3 TBALANCE:17.3 TUNITNAME:3 KLINE:int",
  ),
  list: (_, { lines }) => lines,
  isLive: true,
  kept: { ...LINE_KEPT, ...PART_SHOWN },
  subforms: [partBalanceForm<Line>(({ part }) => part)],
});

function isClosing({ books, values, isChanged }: RowWrite): boolean {
  const byStatus = isChanged("SERIALSTATUSDES") && values.SERIALSTATUSDES === books.country.status.closed;
  return byStatus || (isChanged("CLOSEDBOOL") && values.CLOSEDBOOL === "Y");
}

const usual = headerRules({
  name: "SERIAL",
  kind: "workOrder",
  header: { number: "SERIALNAME", day: "PSDATE", dueDay: "PEDATE", status: "SERIALSTATUSDES" },
  saved(write, workOrder) {
    const { books, values, isChanged, day } = write;
    const part = findCard(books.parts, values.PARTNAME);
    if (part && (isChanged("PARTNAME") || isChanged("QUANT")))
      planProduction(books, workOrder, part, amount(values.QUANT));
    if (isClosing(write)) produce(books, workOrder, day);
  },
});

/** Work orders. Closing one reports its production: the components leave the stock, and the product enters it. */
export const SERIAL = defineForm<Document>({
  name: "SERIAL",
  key: "SERIALNAME",
  columns: `SERIALNAME:22 PARTNAME:22* PARTDES:59! SERIALSTATUSDES:12 OWNERLOGIN:20 QUANT:17.3 UNITNAME:3! PSDATE:date
    PEDATE:date CLOSEDBOOL:1 CLOSEDATE:date! KITTED:1! SERIALDES:48 SERIAL:int#`,
  isUsed: ({ parts }) => parts.some(({ components }) => components.length > 0),
  list: ({ documents }) => documents.workOrder,
  isLive: true,
  kept: {
    SERIAL: ({ id }) => id,
    SERIALNAME: ({ number }) => number,
    PARTNAME: ({ product }) => product?.part.code,
    PARTDES: ({ product }) => cardValue(product?.part, "PARTDES"),
    UNITNAME: ({ product }) => cardValue(product?.part, "UNITNAME"),
    QUANT: ({ product }) => product?.quantity,
    SERIALSTATUSDES: ({ status }) => status,
    PSDATE: ({ day }) => isoDate(day),
    PEDATE: ({ dueDay }) => isoDate(dueDay),
    CLOSEDBOOL: ({ isClosed }) => flag(isClosed),
    CLOSEDATE: ({ isClosed, statusDay }) => (isClosed ? isoDate(statusDay) : null),
    KITTED: ({ lines }) => flag(lines.some(({ supplied }) => supplied > 0)),
  },
  shown: { OWNERLOGIN: (_, { country }) => country.staff.warehouse },
  subforms: [KITITEMS, textForm<Document>("SERIALTEXT", ({ remarks }) => remarks)],
  rules: {
    ...usual,
    refuse: (_, workOrder) => (workOrder?.isClosed ? closedDocument(workOrder.status) : undefined),
    check(write, workOrder) {
      const { books, values, isChanged } = write;
      const part = findCard(books.parts, values.PARTNAME);
      const [warehouse] = books.warehouses;
      if (!part || !warehouse) return undefined;
      if (part.components.length === 0) return notMade(part.code);
      if (amount(values.QUANT) <= 0) return NO_QUANTITY;
      if (!isClosing(write)) return undefined;
      const planned = part.components.map((each) => ({
        ...each,
        quantity: roundQuantity(each.quantity * amount(values.QUANT)),
      }));
      const kit = workOrder && !isChanged("PARTNAME") && !isChanged("QUANT") ? workOrder.lines : planned;
      const short = kit.find((each) => onHand(each.part, warehouse) < each.quantity)?.part;
      return short && notInStock({ part: short, warehouse, available: onHand(short, warehouse) });
    },
  },
});
