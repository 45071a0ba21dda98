title: { he: חשבוניות ספקים, en: Vendors' invoices }
counts:
  he: "חשבוניות ספקים הן חשבוניות הספק המרכזות הסופיות, ששולמו או לא, פחות זיכויים, במטבע החברה. חשבוניות ספק מסוגים אחרים, כמו הוצאות, אינן נכללות."
  en: Vendors' invoices are the final ones for goods received (PINVOICES), paid or not, less credit notes, in the company's currency. Other kinds, such as expenses (YINVOICES), are left out.
keywords: { he: מע״מ תשומות ספק קניות, en: vat tax suppliers bills purchases spent }
key: [IVNUM]
columns:
  IVDATE: { label: { he: תאריך, en: Date }, type: date }
  IVNUM: { label: { he: חשבונית, en: Invoice } }
  DUEDATE: { label: { he: תאריך תשלום, en: Due date }, type: date }
  SUPNAME: { label: { he: מס. ספק, en: Vendor number } }
  SUPDES: { label: { he: ספק, en: Vendor } }
  is_credit: { label: { he: זיכוי, en: Credit note }, type: boolean }
  CODE: { label: { he: מטבע החשבונית, en: Invoice currency } }
  total_in_currency:
    { label: { he: סה״כ במטבע החשבונית, en: Total in the invoice's currency }, type: number, note: in CODE }
  before_vat: { label: { he: לפני מע״מ, en: Before VAT }, type: money }
  vat: { label: { he: מע״מ, en: VAT }, type: money }
  with_vat: { label: { he: כולל מע״מ, en: With VAT }, type: money }

sources:
  - tables:
      invoices:
        form: PINVOICES
        fields: [IVDATE, IVNUM, SUPNAME, DEBIT, CODE, DISPRICE, VAT, TOTPRICE]
        where: [{ field: FINAL, op: eq, value: "Y" }]
        for_columns: { SUPDES: [SUPDES], DUEDATE: [PAYDATE] }
        narrowed_by: { IVDATE: IVDATE, SUPNAME: SUPNAME, is_credit: [{ field: DEBIT, op: eq, value: C }] }
        linked_by: { IVNUM: IVNUM, DUEDATE: PAYDATE, SUPDES: SUPDES, CODE: CODE }
      rates:
        form: CURRENCIES
        fields: [CODE]
        for_columns: { before_vat: &rate [EXCH, EXCHQUANT], vat: *rate, with_vat: *rate }
        on_demand: true
    sql: |
      SELECT IVDATE, IVNUM, PAYDATE AS DUEDATE, SUPNAME, SUPDES, CODE, DISPRICE, VAT AS tax, TOTPRICE,
        DEBIT = 'C' AS is_credit, if(is_credit AND TOTPRICE > 0, -1, 1) AS sign,
        (EXCH / greatest(EXCHQUANT, 1))::DECIMAL(38, 9) AS rate
      FROM invoices LEFT JOIN rates USING (CODE)
    caveats:
      - columns: [before_vat, with_vat]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1) FROM source)
        text: &converted
          he: חשבוניות ספק במטבע זר הומרו לפי השער של היום, ולא לפי השער שלהן.
          en: Vendors' invoices in a foreign currency are converted at today's rate, not at their own.
      - columns: [vat]
        when: (SELECT bool_or(rate IS DISTINCT FROM 1 AND tax <> 0) FROM source)
        text: *converted

sql: |
  SELECT *, sign * TOTPRICE AS total_in_currency, sign * round(DISPRICE * rate, 2) AS before_vat,
    sign * round(tax * rate, 2) AS vat, sign * round(TOTPRICE * rate, 2) AS with_vat
  FROM source
