import { isoDate } from "../days";
import { headerValue, orderLineCells } from "../document-cells";
import { documentForm } from "../document-form";
import { EXTFILES, SHIPTO2 } from "./shared";
import { WAREHOUSE_SHOWN } from "./stock-documents";

export const DOCUMENTS_D = documentForm({
  name: "DOCUMENTS_D",
  key: "DOCNO TYPE",
  columns: `CUSTNAME:16* CDES:48 NAME:37 CURDATE:date* DOCNO:16! BOOKNUM:16 STATDES:12* OWNERLOGIN:20* ORDNAME:16
      REFERENCE:15 PLNAME:6 WARHSNAME:4* LOCNAME:14* WARHSDES:32! LORRYNUM:12 DISTRDATE:date AIRWAYBILL:20
      BRANCHNAME:6 BRANCHDES:32! STCODE:2 STDES:20! FLAG:1 IVALL:1! PRINTEDBOOL:1! QPRICE:16.2! PERCENT:8.2
      DISPRICE:16.2! VAT:16.2! TOTPRICE:16.2! CODE:3* TAXCODE:8* DETAILS:24 USERLOGIN:20! UDATE:time!
      AGENTCODE:16 AGENTNAME:32! TOTQUANT:16.3! TYPE:1 DOC:int#`,
  kind: "shipment",
  header: { number: "DOCNO", day: "CURDATE", status: "STATDES", from: "WARHSNAME" },
  basis: { column: "ORDNAME", kind: "order", form: "ORDERS" },
  shown: {
    ...WAREHOUSE_SHOWN,
    DISTRDATE: ({ day }) => isoDate(day),
    REFERENCE: ({ basis }) => basis && headerValue(basis, "REFERENCE"),
  },
  lines: {
    name: "TRANSORDER_D",
    key: "KLINE TYPE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:8.2 QPRICE:16.2! CODE:3!
      BARCODE:22 ORDNAME:16 OLINE:int FLAG:1 WARHSNAME:4 SERIALNAME:22 KLINE:int TYPE:1`,
    kept: { ...orderLineCells("order"), WARHSNAME: ({ document }) => document.from?.code },
    shown: { FLAG: () => "Y" },
  },
  subforms: [SHIPTO2, EXTFILES],
});
