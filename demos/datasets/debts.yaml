title: { he: חובות לקוחות, en: Customer debts }
counts:
  he: "חובות הם החשבוניות הסופיות, הזיכויים והתשלומים שטרם הותאמו אצל לקוחות שיש להם יתרה, כולל מע״מ, במטבע החברה."
  en: Debts are the final invoices, credit notes and payments that are still open for customers with a balance, with VAT, in the company's currency.
keywords: { he: חוב חייב חייבים גבייה יתרה, en: debt owe owes receivable unpaid overdue balance }
columns:
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  IVNUM: { label: { he: חשבונית, en: Invoice } }
  IVDATE: { label: { he: תאריך, en: Date }, type: date }
  DUEDATE: { label: { he: תאריך תשלום, en: Due date }, type: date }
  days_overdue:
    { label: { he: ימי פיגור, en: Days overdue }, type: number, note: 0 or less if not yet due, follows: DUEDATE }
  amount: { label: { he: חוב, en: Debt }, type: money }

sources:
  - tables:
      items:
        form: OBLIGO
        fields:
          [
            CUSTNAME,
            OBLIGO_FNCITEMS_SUBFORM.IVNUM,
            OBLIGO_FNCITEMS_SUBFORM.BALDATE,
            OBLIGO_FNCITEMS_SUBFORM.FNCDATE,
            OBLIGO_FNCITEMS_SUBFORM.SUM1,
          ]
        where: &owing [{ field: ACC_DEBIT, op: ne, value: 0 }]
        for_columns: { CUSTDES: [CUSTDES] }
        narrowed_by: &narrowing { CUSTNAME: CUSTNAME }
        linked_by: { CUSTDES: CUSTDES, DUEDATE: OBLIGO_FNCITEMS_SUBFORM.FNCDATE }
      balances: { form: OBLIGO, fields: [ACC_DEBIT], where: *owing, narrowed_by: *narrowing }
    sql: |
      SELECT CUSTNAME, CUSTDES, OBLIGO_FNCITEMS_IVNUM AS IVNUM, OBLIGO_FNCITEMS_BALDATE AS IVDATE,
        coalesce(OBLIGO_FNCITEMS_FNCDATE, OBLIGO_FNCITEMS_BALDATE) AS DUEDATE, OBLIGO_FNCITEMS_SUM1 AS amount
      FROM items
    caveats:
      - columns: [amount]
        when: |
          (SELECT coalesce(sum(ACC_DEBIT), 0) FROM balances) <> (SELECT coalesce(sum(amount), 0) FROM source)
        text:
          he: התנועות הפתוחות אינן מסתכמות ליתרות הלקוחות שבפריוריטי.
          en: The open items do not add up to the customers' balances in Priority.

  - tables:
      a:
        form: AINVOICES
        fields: &invoice [CUSTNAME, IVNUM, IVDATE, DEBIT, CODE, IVPAY_SUBFORM.PAYDATE, IVPAY_SUBFORM.TOTPRICE]
        where: &unpaid [{ field: FINAL, op: eq, value: "Y" }, { field: IVRECONDATE, op: is_empty }]
        optional: true
        for_columns: { CUSTDES: [CDES] }
        narrowed_by: *narrowing
        linked_by: { CUSTDES: CDES, DUEDATE: IVPAY_SUBFORM.PAYDATE }
      c:
        form: CINVOICES
        fields: *invoice
        where: *unpaid
        optional: true
        for_columns: { CUSTDES: [CDES] }
        narrowed_by: *narrowing
        linked_by: { CUSTDES: CDES, DUEDATE: IVPAY_SUBFORM.PAYDATE }
      rates: { form: CURRENCIES, fields: [CODE, EXCH, EXCHQUANT] }
    sql: |
      SELECT CUSTNAME, CDES AS CUSTDES, IVNUM, IVDATE, IVPAY_PAYDATE AS DUEDATE,
        round(if(DEBIT = 'C', -abs(IVPAY_TOTPRICE), IVPAY_TOTPRICE) * (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9), 2) AS amount
      FROM (FROM a UNION ALL FROM c) LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [amount]
        text:
          he: אי אפשר לקרוא כאן את OBLIGO, ולכן אלה החשבוניות שלא הותאמו, לפי השער של היום. תשלום חלקי אינו מופחת.
          en: OBLIGO cannot be read here, so these are the unreconciled invoices, at today's rate. A partial payment is not taken off.

sql: SELECT *, current_date - DUEDATE::DATE AS days_overdue FROM source
