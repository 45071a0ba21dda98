import type { Document } from "../books";
import { isoDate } from "../days";
import { documentForm } from "../document-form";
import { flag } from "../form";
import { EXTFILES, textForm } from "./shared";

export const PORDERS = documentForm({
  name: "PORDERS",
  key: "ORDNAME",
  columns: `SUPNAME:16* CDES:48 NAME:37 CURDATE:date* ORDNAME:16 SUPORDNUM:16 STATDES:12* OWNERLOGIN:20*
      CLOSEDBOOL:1 BOOLPCLOSED:1! UFLAG:1! CORDNAME:16 QPRICE:16.2! PERCENT:8.2 DISPRICE:16.2! VAT:16.2!
      TOTPRICE:16.2! CODE:3* TAXCODE:8* WARHSNAME:4 LOCNAME:14 STCODE:2 STDES:20! PAYCODE:3 PAYDES:24!
      PRINTEDBOOL:1! BRANCHNAME:6 BRANCHDES:32! DETAILS:24 TOTQUANT:16.3! CURVERSION:int! EXTFILEFLAG:1!
      ORD:int#`,
  kind: "purchaseOrder",
  header: { number: "ORDNAME", day: "CURDATE", status: "STATDES", closed: "CLOSEDBOOL" },
  shown: { UFLAG: ({ status }, { country }) => flag(status !== country.status.draft) },
  lines: {
    name: "PORDERITEMS",
    key: "KLINE",
    columns: `PARTNAME:22* PDES:59 TQUANT:17.3 TBALANCE:17.3! TUNITNAME:3! REQDATE:date PRICE:13.2 ICODE:3 PERCENT:8.2
      QPRICE:16.2! VATPRICE:16.2 PRICEBAL:16.2! CODE:3! SUPPARTNAME:30 CLOSEDBOOL:1 ARRDATE:date BARCODE:22
      REMARK:22 ORDI:int# KLINE:int`,
    shown: { ARRDATE: ({ document, supplied }) => (supplied > 0 ? isoDate(document.statusDay) : null) },
  },
  subforms: [
    textForm<Document>("PORDERSTEXT", ({ remarks }, { country }) => remarks ?? [country.notes.receivingHours]),
    EXTFILES,
  ],
});
