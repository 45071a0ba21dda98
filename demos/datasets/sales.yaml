title: { he: מכירות, en: Sales }
counts:
  he: "מכירות הן שורות של חשבוניות סופיות משלושה סוגים (מס, מרכזות וקופה), פחות זיכויים, אחרי הנחות ולפני מע״מ, במטבע החברה."
  en: Sales are the lines of final invoices of three kinds (AINVOICES, CINVOICES, EINVOICES), less credit notes, after discounts and before VAT, in the company's currency.
keywords: { he: הכנסות מחזור חשבוניות נמכר, en: revenue turnover invoices sold selling }
columns:
  IVDATE: { label: { he: תאריך, en: Date }, type: date }
  IVNUM: { label: { he: חשבונית, en: Invoice } }
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part }, follows: PARTNAME }
  FAMILYNAME: { label: { he: קוד משפחה, en: Family code }, follows: PARTNAME }
  FAMILYDES: { label: { he: משפחה, en: Family }, follows: PARTNAME }
  AGENTCODE: { label: { he: מס. סוכן, en: Sales rep number } }
  AGENTNAME: { label: { he: סוכן, en: Sales rep }, follows: AGENTCODE }
  BRANCHNAME: { label: { he: סניף, en: Branch } }
  CODE:
    { label: { he: מטבע החשבונית, en: Invoice currency }, note: the invoice's currency; amount is already converted }
  is_credit: { label: { he: זיכוי, en: Credit note }, type: boolean }
  quantity: { label: { he: כמות, en: Quantity }, type: number }
  amount: { label: { he: מכירות, en: Sales }, type: money }
  cost: { label: { he: עלות, en: Cost }, type: money }

sources:
  - proof:
      flat: SALESINVOICEITEMS
      documents:
        { AINVOICES: AINVOICEITEMS_SUBFORM, CINVOICES: CINVOICEITEMS_SUBFORM, EINVOICES: EINVOICEITEMS_SUBFORM }
      where: &final [{ field: FINAL, op: eq, value: "Y" }]
      number: IVNUM
      day: IVDATE
      same: [KLINE, PARTNAME, TQUANT, QPRICE]
    tables:
      lines:
        form: SALESINVOICEITEMS
        fields: [IVDATE, IVNUM, KLINE, CUSTNAME, PARTNAME, QUANT, QPRICE, TOTPERCENT, EXCH, CODE, CREDITFLAG]
        where: *final
        for_columns:
          { CUSTDES: [CDES], AGENTCODE: [AGENTCODE], AGENTNAME: [AGENTCODE], BRANCHNAME: [BRANCHNAME], cost: [EXTCOST] }
        narrowed_by: &narrowing { IVDATE: IVDATE, CUSTNAME: CUSTNAME }
        linked_by:
          PARTNAME: PARTNAME
          AGENTCODE: AGENTCODE
          IVNUM: IVNUM
          CUSTDES: CDES
          BRANCHNAME: BRANCHNAME
          CODE: CODE
    sql: |
      SELECT IVDATE, IVNUM, KLINE, CUSTNAME, CDES, PARTNAME, AGENTCODE, BRANCHNAME, CODE, QUANT, QPRICE,
        TOTPERCENT AS discount, EXCH AS rate, CREDITFLAG IS NOT DISTINCT FROM 'Y' AS is_credit, EXTCOST AS line_cost
      FROM lines
    caveats:
      - columns: [cost]
        when: (SELECT bool_or(EXTCOST = 0 AND QPRICE <> 0) FROM lines)
        text:
          he: בחלק מהשורות לא נרשמה עלות, ולכן הרווח נראה גבוה מכפי שהוא.
          en: Some lines have no cost recorded, so the profit looks higher than it is.

  - tables:
      a:
        form: AINVOICES
        fields:
          [
            IVDATE,
            IVNUM,
            CUSTNAME,
            CODE,
            DEBIT,
            PERCENT,
            AINVOICEITEMS_SUBFORM.KLINE,
            AINVOICEITEMS_SUBFORM.PARTNAME,
            AINVOICEITEMS_SUBFORM.TQUANT,
            AINVOICEITEMS_SUBFORM.QPRICE,
          ]
        where: *final
        optional: true
        for_columns:
          &header { CUSTDES: [CDES], AGENTCODE: [AGENTCODE], AGENTNAME: [AGENTCODE], BRANCHNAME: [BRANCHNAME] }
        narrowed_by: *narrowing
        linked_by:
          PARTNAME: AINVOICEITEMS_SUBFORM.PARTNAME
          AGENTCODE: AGENTCODE
          IVNUM: IVNUM
          CUSTDES: CDES
          BRANCHNAME: BRANCHNAME
          CODE: CODE
      c:
        form: CINVOICES
        fields:
          [
            IVDATE,
            IVNUM,
            CUSTNAME,
            CODE,
            DEBIT,
            PERCENT,
            CINVOICEITEMS_SUBFORM.KLINE,
            CINVOICEITEMS_SUBFORM.PARTNAME,
            CINVOICEITEMS_SUBFORM.TQUANT,
            CINVOICEITEMS_SUBFORM.QPRICE,
          ]
        where: *final
        optional: true
        for_columns: *header
        narrowed_by: *narrowing
        linked_by:
          PARTNAME: CINVOICEITEMS_SUBFORM.PARTNAME
          AGENTCODE: AGENTCODE
          IVNUM: IVNUM
          CUSTDES: CDES
          BRANCHNAME: BRANCHNAME
          CODE: CODE
      e:
        form: EINVOICES
        fields:
          [
            IVDATE,
            IVNUM,
            CUSTNAME,
            CODE,
            DEBIT,
            PERCENT,
            EINVOICEITEMS_SUBFORM.KLINE,
            EINVOICEITEMS_SUBFORM.PARTNAME,
            EINVOICEITEMS_SUBFORM.TQUANT,
            EINVOICEITEMS_SUBFORM.QPRICE,
          ]
        where: *final
        optional: true
        for_columns: *header
        narrowed_by: *narrowing
        linked_by:
          PARTNAME: EINVOICEITEMS_SUBFORM.PARTNAME
          AGENTCODE: AGENTCODE
          IVNUM: IVNUM
          CUSTDES: CDES
          BRANCHNAME: BRANCHNAME
          CODE: CODE
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { amount: [EXCH, EXCHQUANT] }
        on_demand: true
    sql: |
      SELECT IVDATE, IVNUM, AINVOICEITEMS_KLINE AS KLINE, CUSTNAME, CDES, AINVOICEITEMS_PARTNAME AS PARTNAME, AGENTCODE,
        BRANCHNAME, CODE, AINVOICEITEMS_TQUANT AS QUANT, AINVOICEITEMS_QPRICE AS QPRICE, PERCENT AS discount,
        (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate, DEBIT = 'C' AS is_credit, NULL AS line_cost
      FROM (FROM a UNION ALL FROM c UNION ALL FROM e) LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [amount]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text:
          he: חשבוניות במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Invoices in a foreign currency are converted at today's rate, not at their own.
      - columns: [cost]
        text:
          he: העלות היא העלות הנוכחית של כל מוצר, ולא עלותו ביום המכירה, כי אי אפשר להשתמש כאן ב־SALESINVOICEITEMS.
          en: Cost is each part's cost today, not on the day of the sale, because SALESINVOICEITEMS cannot be used here.

tables:
  # A role that may not see a part's cost gets no cost from the invoices' lines either.
  parts:
    form: LOGPART
    fields: [PARTNAME]
    for_columns: { PARTDES: [PARTDES], FAMILYNAME: [FAMILYNAME], FAMILYDES: [FAMILYDES], cost: [COST] }
    on_demand: true
  agents:
    form: AGENTS
    fields: [AGENTCODE]
    for_columns: { AGENTNAME: [AGENTNAME] }
    on_demand: true

# A line's amount is the step that it adds to its invoice's rounded total, so that the lines add up to the invoice.
# A credit note subtracts whether the tenant keeps its figures negative or positive.
sql: |
  WITH running AS (
    SELECT *, sum(QPRICE) OVER (invoice ORDER BY KLINE ROWS UNBOUNDED PRECEDING) AS so_far,
      CASE WHEN is_credit AND sum(QPRICE) OVER invoice > 0 THEN -1 ELSE 1 END AS sign
    FROM source WINDOW invoice AS (PARTITION BY IVNUM, is_credit)
  ), net AS (
    SELECT *, so_far - round(so_far * coalesce(discount, 0) * 0.01, 2) AS with_line,
      so_far - QPRICE - round((so_far - QPRICE) * coalesce(discount, 0) * 0.01, 2) AS without_line
    FROM running
  )
  SELECT net.*, CDES AS CUSTDES, PARTDES, FAMILYNAME, FAMILYDES, AGENTNAME, sign * QUANT AS quantity,
    sign * (round(with_line * rate, 2) - round(without_line * rate, 2)) AS amount,
    sign * coalesce(line_cost, round(QUANT * parts.COST, 2)) AS cost
  FROM net LEFT JOIN parts USING (PARTNAME) LEFT JOIN agents USING (AGENTCODE)
