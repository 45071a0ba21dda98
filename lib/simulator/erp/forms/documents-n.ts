import { origin } from "../document-cells";
import { documentForm } from "../document-form";
import { WAREHOUSE_SHOWN } from "./stock-documents";

export const DOCUMENTS_N = documentForm({
  name: "DOCUMENTS_N",
  key: "DOCNO TYPE",
  columns: `CUSTNAME:16* CDES:48 CURDATE:date* DOCNO:16! BOOKNUM:16 STATDES:12 OWNERLOGIN:20 ORDNAME:16 REFERENCE:15
      DETAILS:24 ODOCNO:16 TOWARHSNAME:4 TOWARHSDES:32! QPRICE:16.2! PERCENT:8.2 DISPRICE:16.2! VAT:16.2
      TOTPRICE:16.2 CODE:3 TAXCODE:8 AGENTCODE:16 AGENTNAME:32! USERLOGIN:20! UDATE:time! BRANCHNAME:6
      BRANCHDES:32! TOTQUANT:16.3! DOC:int# TYPE:1`,
  kind: "return",
  header: { number: "DOCNO", day: "CURDATE", status: "STATDES", to: "TOWARHSNAME" },
  shown: {
    ...WAREHOUSE_SHOWN,
    ORDNAME: (document) => origin(document, "order")?.number,
    ODOCNO: ({ basis }) => basis?.number,
  },
  lines: {
    name: "TRANSORDER_N",
    key: "KLINE TYPE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TUNITNAME:3! PRICE:13.2 ICODE:3 PERCENT:8.2 QPRICE:20.2! CODE:3
      BARCODE:22 ORDNAME:16 OLINE:int TOSERIALNAME:22! KLINE:int TYPE:1`,
    kept: { TOSERIALNAME: ({ lot }) => lot?.name },
  },
});
