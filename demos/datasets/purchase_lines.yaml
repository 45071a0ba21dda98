title: { he: שורות הזמנות רכש, en: Purchase order lines }
counts:
  he: "שורות רכש הן של הזמנות רכש בכל סטטוס, אחרי הנחות ולפני מע״מ."
  en: Purchase lines are those of purchase orders in any status, after discounts and before VAT.
keywords: { he: ספקים קניות, en: vendors suppliers purchases buying }
columns:
  ORDNAME: { label: { he: הזמנת רכש, en: Purchase order } }
  CURDATE: { label: { he: תאריך, en: Date }, type: date }
  DUEDATE: { label: { he: תאריך אספקה, en: Due date }, type: date }
  STATDES: { label: { he: סטטוס, en: Status } }
  SUPNAME: { label: { he: מס. ספק, en: Vendor number } }
  SUPDES: { label: { he: ספק, en: Vendor } }
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  is_open: { label: { he: פתוחה, en: Open }, type: boolean }
  quantity: { label: { he: כמות, en: Quantity }, type: number }
  open_quantity: { label: { he: יתרה לאספקה, en: Still to arrive }, type: number }
  CODE: { label: { he: מטבע, en: Currency } }
  amount_in_currency:
    { label: { he: סכום במטבע ההזמנה, en: Amount in the order's currency }, type: number, note: in CODE }
  amount: { label: { he: סכום, en: Amount }, type: money, note: in the company's currency }

# PORDISINGLE has no prices and no status, so the lines are read under their orders.
sources:
  - tables:
      orders:
        form: PORDERS
        fields:
          [
            ORDNAME,
            CURDATE,
            STATDES,
            SUPNAME,
            CODE,
            CLOSEDBOOL,
            PORDERITEMS_SUBFORM.REQDATE,
            PORDERITEMS_SUBFORM.PARTNAME,
            PORDERITEMS_SUBFORM.TQUANT,
            PORDERITEMS_SUBFORM.TBALANCE,
          ]
        for_columns:
          SUPDES: [CDES]
          PARTDES: [PORDERITEMS_SUBFORM.PDES]
          amount: &price [PERCENT, PORDERITEMS_SUBFORM.QPRICE]
          amount_in_currency: *price
        narrowed_by:
          CURDATE: CURDATE
          SUPNAME: SUPNAME
          PARTNAME: PORDERITEMS_SUBFORM.PARTNAME
          is_open: [{ field: CLOSEDBOOL, op: is_empty }, { field: PORDERITEMS_SUBFORM.TBALANCE, op: gt, value: 0 }]
        linked_by:
          ORDNAME: ORDNAME
          DUEDATE: PORDERITEMS_SUBFORM.REQDATE
          STATDES: STATDES
          SUPDES: CDES
          PARTDES: PORDERITEMS_SUBFORM.PDES
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { amount: [EXCH, EXCHQUANT] }
        on_demand: true
    sql: |
      SELECT ORDNAME, CURDATE, PORDERITEMS_REQDATE AS DUEDATE, STATDES, SUPNAME, CDES AS SUPDES, CODE,
        PORDERITEMS_PARTNAME AS PARTNAME, PORDERITEMS_PDES AS PARTDES, PORDERITEMS_TQUANT AS quantity,
        if(CLOSEDBOOL = 'Y', 0, PORDERITEMS_TBALANCE) AS open_quantity,
        round(PORDERITEMS_QPRICE * (100 - PERCENT) * 0.01, 2) AS amount_in_currency,
        (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate
      FROM orders LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [amount]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text:
          he: הזמנות רכש במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Purchase orders in a foreign currency are converted at today's rate, not at their own.

sql: SELECT *, open_quantity > 0 AS is_open, round(amount_in_currency * rate, 2) AS amount FROM source
