title: { he: חשבוניות ללקוחות, en: Sales invoices }
counts:
  he: "חשבוניות ללקוחות הן החשבוניות הסופיות משלושה סוגים (מס, מרכזות וקופה), פחות זיכויים, במטבע החברה. חשבוניות יצוא אינן נכללות."
  en: Sales invoices are the final invoices of three kinds (AINVOICES, CINVOICES, EINVOICES), less credit notes, in the company's currency. Export invoices (FINVOICES), where a company has that form, are left out.
keywords: { he: מע״מ עסקאות, en: vat tax invoiced billed }
key: [IVNUM]
columns:
  IVDATE: { label: { he: תאריך, en: Date }, type: date }
  IVNUM: { label: { he: חשבונית, en: Invoice } }
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  is_credit: { label: { he: זיכוי, en: Credit note }, type: boolean }
  CODE: { label: { he: מטבע החשבונית, en: Invoice currency } }
  total_in_currency:
    { label: { he: סה״כ במטבע החשבונית, en: Total in the invoice's currency }, type: number, note: in CODE }
  before_vat: { label: { he: לפני מע״מ, en: Before VAT }, type: money }
  vat: { label: { he: מע״מ, en: VAT }, type: money, note: or sales tax }
  with_vat: { label: { he: כולל מע״מ, en: With VAT }, type: money }

sources:
  - tables:
      a:
        form: AINVOICES
        fields: &fields [IVDATE, IVNUM, CUSTNAME, DEBIT, CODE, DISPRICE, VAT, TOTPRICE]
        where: &final [{ field: FINAL, op: eq, value: "Y" }]
        optional: true
        for_columns: &name { CUSTDES: [CDES] }
        narrowed_by: &narrowing { IVDATE: IVDATE, CUSTNAME: CUSTNAME, is_credit: [{ field: DEBIT, op: eq, value: C }] }
        linked_by: &links { IVNUM: IVNUM, CUSTDES: CDES, CODE: CODE }
      c:
        form: CINVOICES
        fields: *fields
        where: *final
        optional: true
        for_columns: *name
        narrowed_by: *narrowing
        linked_by: *links
      e:
        form: EINVOICES
        fields: *fields
        where: *final
        optional: true
        for_columns: *name
        narrowed_by: *narrowing
        linked_by: *links
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { before_vat: &rate [EXCH, EXCHQUANT], vat: *rate, with_vat: *rate }
        on_demand: true
    sql: |
      SELECT IVDATE, IVNUM, CUSTNAME, CDES AS CUSTDES, CODE, DISPRICE, VAT AS tax, TOTPRICE, DEBIT = 'C' AS is_credit,
        if(is_credit AND TOTPRICE > 0, -1, 1) AS sign, (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate
      FROM (FROM a UNION ALL FROM c UNION ALL FROM e) LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [before_vat, with_vat]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text: &converted
          he: חשבוניות במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Invoices in a foreign currency are converted at today's rate, not at their own.
      - columns: [vat]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1 AND tax <> 0) FROM source)
        text: *converted

# A credit note subtracts whether the tenant keeps its figures negative or positive.
sql: |
  SELECT *, sign * TOTPRICE AS total_in_currency, sign * round(DISPRICE * rate, 2) AS before_vat,
    sign * round(tax * rate, 2) AS vat, sign * round(TOTPRICE * rate, 2) AS with_vat
  FROM source
