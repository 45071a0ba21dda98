import { optionalDate } from "../days";
import { orderLineCells } from "../document-cells";
import { documentForm } from "../document-form";
import { EXTFILES } from "./shared";
import { WAREHOUSE_SHOWN } from "./stock-documents";

export const DOCUMENTS_P = documentForm({
  name: "DOCUMENTS_P",
  key: "DOCNO TYPE",
  columns: `CURDATE:date* DOCNO:16! ORDNAME:16 SUPNAME:16* CDES:48 NAME:37 BOOKNUM:16 TOWARHSNAME:4* TOLOCNAME:14*
      TOWARHSDES:32! STATDES:12* OWNERLOGIN:20* FLAG:1 IVALL:1! DETAILS:24 QPRICE:16.2! PERCENT:8.2
      DISPRICE:16.2! VAT:16.2! TOTPRICE:16.2! CODE:3* TOTQUANT:16.3! TAXCODE:8* BRANCHNAME:6 BRANCHDES:32!
      USERLOGIN:20! UDATE:time! DOC:int# TYPE:1`,
  kind: "goodsReceipt",
  header: { number: "DOCNO", day: "CURDATE", status: "STATDES", to: "TOWARHSNAME" },
  basis: { column: "ORDNAME", kind: "purchaseOrder", form: "PORDERS" },
  shown: { ...WAREHOUSE_SHOWN, BOOKNUM: ({ id }) => String(70_000 + id * 13) },
  lines: {
    name: "TRANSORDER_P",
    key: "KLINE TYPE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! BARCODE:22 ORDNAME:16 OLINE:int PRICE:13.2 ICODE:3
      PERCENT:8.2 QPRICE:16.2! CODE:3! SERIALNAME:22 EXPDATE:date KLINE:int TYPE:1`,
    kept: { ...orderLineCells("purchaseOrder"), EXPDATE: ({ lot }) => optionalDate(lot?.expiryDay) },
  },
  subforms: [EXTFILES],
});
