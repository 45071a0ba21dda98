import { documentForm } from "../document-form";
import { WAREHOUSE_SHOWN } from "./stock-documents";

export const DOCUMENTS_T = documentForm({
  name: "DOCUMENTS_T",
  key: "DOCNO TYPE",
  columns: `CURDATE:date DOCNO:16! WARHSNAME:4 LOCNAME:14 WARHSDES:32! TOWARHSNAME:4 TOLOCNAME:14 TOWARHSDES:32!
      BOOKNUM:16 STATDES:12 OWNERLOGIN:20 ORDNAME:16 DETAILS:24 BRANCHNAME:6 BRANCHDES:32! USERLOGIN:20!
      UDATE:time! TOTQUANT:16.3! DOC:int# TYPE:1`,
  kind: "transfer",
  header: { number: "DOCNO", day: "CURDATE", status: "STATDES", from: "WARHSNAME", to: "TOWARHSNAME" },
  shown: WAREHOUSE_SHOWN,
  lines: {
    name: "TRANSORDER_T",
    key: "KLINE TYPE",
    columns: `PARTNAME:22* PDES:59 BARCODE:22 TQUANT:17.3 TUNITNAME:3! SERIALNAME:22
      KLINE:int TYPE:1`,
  },
});
