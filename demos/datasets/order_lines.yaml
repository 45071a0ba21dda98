title: { he: שורות הזמנות לקוח, en: Sales order lines }
counts:
  he: "שורות הזמנה הן של הזמנות לקוח שלא בוטלו, כולל טיוטות, אחרי הנחות ולפני מע״מ, במטבע החברה. הזמנה עוד אינה מכירה."
  en: Order lines are those of sales orders that are not cancelled, drafts too, after discounts and before VAT, in the company's currency. An order is not yet a sale.
keywords: { he: צבר אספקה איחור, en: backlog delivery late }
columns:
  ORDNAME: { label: { he: הזמנה, en: Order } }
  CURDATE: { label: { he: תאריך, en: Date }, type: date }
  DUEDATE: { label: { he: תאריך אספקה, en: Due date }, type: date }
  ORDSTATUSDES: { label: { he: סטטוס, en: Status }, always_linked: true }
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  is_open: { label: { he: פתוחה, en: Open }, type: boolean }
  quantity: { label: { he: כמות, en: Quantity }, type: number }
  open_quantity: { label: { he: יתרה לאספקה, en: Still to supply }, type: number }
  amount: { label: { he: סכום, en: Amount }, type: money }
  open_amount: { label: { he: שווי היתרה, en: Open amount }, type: money }

sources:
  - proof:
      flat: ORDISINGLE
      documents: { ORDERS: ORDERITEMS_SUBFORM }
      number: ORDNAME
      day: CURDATE
      same: [KLINE, PARTNAME, TQUANT, TBALANCE, QPRICE]
    tables:
      lines:
        form: ORDISINGLE
        fields: [ORDNAME, CURDATE, DUEDATE, ORDSTATUSDES, CUSTNAME, PARTNAME, QUANT, ABALANCE]
        for_columns: { CUSTDES: [CDES], PARTDES: [PDES], amount: [BASEPRICE], open_amount: [BASEPRICE] }
        narrowed_by:
          CURDATE: CURDATE
          CUSTNAME: CUSTNAME
          PARTNAME: PARTNAME
          is_open: [{ field: ABALANCE, op: gt, value: 0 }]
        linked_by: { ORDNAME: ORDNAME, DUEDATE: DUEDATE, ORDSTATUSDES: ORDSTATUSDES, CUSTDES: CDES, PARTDES: PDES }
    sql: |
      SELECT ORDNAME, CURDATE, DUEDATE, ORDSTATUSDES, CUSTNAME, CDES AS CUSTDES, PARTNAME, PDES AS PARTDES,
        QUANT AS quantity, ABALANCE AS open_quantity, BASEPRICE AS amount
      FROM lines

  - tables:
      orders:
        form: ORDERS
        fields:
          [
            ORDNAME,
            CURDATE,
            ORDSTATUSDES,
            CUSTNAME,
            CODE,
            BOOLCLOSED,
            ORDERITEMS_SUBFORM.DUEDATE,
            ORDERITEMS_SUBFORM.PARTNAME,
            ORDERITEMS_SUBFORM.QUANT,
            ORDERITEMS_SUBFORM.TQUANT,
            ORDERITEMS_SUBFORM.TBALANCE,
          ]
        for_columns:
          CUSTDES: [CDES]
          PARTDES: [ORDERITEMS_SUBFORM.PDES]
          amount: &price [PERCENT, ORDERITEMS_SUBFORM.QPRICE]
          open_amount: *price
        narrowed_by:
          CURDATE: CURDATE
          CUSTNAME: CUSTNAME
          PARTNAME: ORDERITEMS_SUBFORM.PARTNAME
          is_open: [{ field: BOOLCLOSED, op: is_empty }, { field: ORDERITEMS_SUBFORM.TBALANCE, op: gt, value: 0 }]
        linked_by:
          ORDNAME: ORDNAME
          DUEDATE: ORDERITEMS_SUBFORM.DUEDATE
          ORDSTATUSDES: ORDSTATUSDES
          CUSTDES: CDES
          PARTDES: ORDERITEMS_SUBFORM.PDES
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { amount: [EXCH, EXCHQUANT], open_amount: [EXCH, EXCHQUANT] }
        on_demand: true
    sql: |
      SELECT ORDNAME, CURDATE, ORDERITEMS_DUEDATE AS DUEDATE, ORDSTATUSDES, CUSTNAME, CDES AS CUSTDES,
        ORDERITEMS_PARTNAME AS PARTNAME, ORDERITEMS_PDES AS PARTDES, ORDERITEMS_QUANT AS quantity,
        CASE WHEN BOOLCLOSED = 'Y' OR ORDERITEMS_TQUANT = 0 THEN 0
          ELSE (ORDERITEMS_TBALANCE * ORDERITEMS_QUANT / ORDERITEMS_TQUANT)::DECIMAL(38, 3) END AS open_quantity,
        (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate,
        round(ORDERITEMS_QPRICE * (100 - PERCENT) * 0.01 * rate, 2) AS amount
      FROM orders LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [amount, open_amount]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text:
          he: הזמנות במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Orders in a foreign currency are converted at today's rate, not at their own.

tables:
  cancelled:
    form: ORDSTATUS
    fields: [ORDSTATUSDES]
    where: [{ field: CANCELFLAG, op: eq, value: "Y" }]
    optional: true

sql: |
  SELECT *, open_quantity > 0 AS is_open,
    if(open_quantity > 0, amount * open_quantity / quantity, 0)::DECIMAL(38, 2) AS open_amount
  FROM source ANTI JOIN cancelled USING (ORDSTATUSDES)
