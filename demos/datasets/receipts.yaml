title: { he: קבלות, en: Receipts }
counts:
  he: "קבלות הן הקבלות הסופיות ללקוחות, לפי תאריך הקבלה, במטבע החברה. תשלומים בחשבוניות קופה אינם נכללים."
  en: Receipts are the final receipts to customers (TINVOICES), by the receipt's date, in the company's currency. What was paid on over-the-counter invoices is left out.
keywords: { he: תקבולים גבינו נגבה שילם שילמו תשלומים, en: payments paid collected received cash }
key: [IVNUM]
columns:
  IVDATE: { label: { he: תאריך, en: Date }, type: date }
  IVNUM: { label: { he: קבלה, en: Receipt } }
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  CODE: { label: { he: מטבע הקבלה, en: Receipt currency } }
  received_in_currency:
    { label: { he: התקבל במטבע הקבלה, en: Received in the receipt's currency }, type: number, note: in CODE }
  received: { label: { he: התקבל, en: Received }, type: money }

sources:
  - tables:
      documents:
        form: TINVOICES
        fields: [IVDATE, IVNUM, CUSTNAME, CODE, TOTPRICE]
        where: [{ field: FINAL, op: eq, value: "Y" }]
        for_columns: { CUSTDES: [CDES] }
        narrowed_by: { IVDATE: IVDATE, CUSTNAME: CUSTNAME }
        linked_by: { IVNUM: IVNUM, CUSTDES: CDES, CODE: CODE }
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { received: [EXCH, EXCHQUANT] }
        on_demand: true
    sql: |
      SELECT IVDATE, IVNUM, CUSTNAME, CDES AS CUSTDES, CODE, TOTPRICE AS received_in_currency,
        (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate
      FROM documents LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [received]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text:
          he: קבלות במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Receipts in a foreign currency are converted at today's rate, not at their own.

sql: SELECT *, round(received_in_currency * rate, 2) AS received FROM source
