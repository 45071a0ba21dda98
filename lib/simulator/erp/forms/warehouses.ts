import type { Balance, Warehouse } from "../books";
import { cardRules } from "../card-rules";
import { defineForm, readOnly } from "../form";
import { BALANCE_CELLS } from "./shared";

const WARHSBAL = defineForm<Balance, Warehouse>({
  name: "WARHSBAL",
  key: "WARHS PART CUST ACT SERIAL",
  columns: readOnly(`LOCNAME:14 PARTNAME:22 PARTDES:59 SERIALNAME:22 EXPIRYDATE:date TBALANCE:16.3 TUNITNAME:3
    BALANCE:17.3 UNITNAME:3 WARHS:int PART:int CUST:int ACT:int SERIAL:int`),
  list: ({ parts }, warehouse) =>
    parts.flatMap(({ balances }) => balances.filter((each) => each.warehouse === warehouse)),
  isLive: true,
  kept: BALANCE_CELLS,
});

export const WAREHOUSES = defineForm<Warehouse>({
  name: "WAREHOUSES",
  key: "WARHSNAME LOCNAME",
  columns: `WARHSNAME:4 WARHSDES:32 TYPE:1 LOCNAME:14 ADDRESS:80 STATE:40 ZIP:10 NAME:37 PHONE:20 SELLFLAG:1
      EWARHSDES:32 INACTIVE:1 WARHS:int#`,
  list: ({ warehouses }) => warehouses,
  isLive: true,
  kept: { WARHSNAME: ({ code }) => code, WARHS: ({ id }) => id },
  details: (warehouse) => warehouse.details(),
  subforms: [WARHSBAL],
  rules: cardRules<Warehouse>({
    list: "warehouses",
    code: "WARHSNAME",
    make: (id, code, details) => ({ id, code, details, isInUse: false }),
    defaults: () => ({ LOCNAME: "0", TYPE: "D" }),
  }),
});
