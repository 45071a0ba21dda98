title: { he: מע״מ לפי חודש, en: VAT by month }
counts:
  he: המע״מ שבחשבוניות ללקוחות, פחות זה שבחשבוניות הספקים, לפי תאריך החשבונית. זה אינו הדוח לרשויות המס.
  en: The VAT or sales tax on sales invoices, less that on vendors' invoices, by the invoice's date. It is not a tax return.
keywords: { he: מס עסקאות תשומות, en: tax output input }
params:
  from: { label: { he: מתאריך, en: From }, type: date, default: month - 11 months }
  to: { label: { he: עד תאריך, en: To }, type: date, default: today }
tables:
  sold:
    form: sales_invoices
    fields: [IVDATE, vat]
    where: &period [{ field: IVDATE, op: ge, value: $from }, { field: IVDATE, op: le, value: $to }]
  bought: { form: vendor_invoices, fields: [IVDATE, vat], where: *period }
sql: |
  WITH months AS (
    SELECT strftime(start, '%Y-%m') AS month, start::DATE AS first_day, last_day(start) AS final_day,
      (SELECT coalesce(sum(vat), 0) FROM sold WHERE date_trunc('month', IVDATE) = start) AS on_sales,
      (SELECT coalesce(sum(vat), 0) FROM bought WHERE date_trunc('month', IVDATE) = start) AS on_purchases
    FROM generate_series(date_trunc('month', $from::DATE)::TIMESTAMP, $to::TIMESTAMP, INTERVAL 1 MONTH) AS series(start)
  )
  SELECT *, on_sales - on_purchases AS difference FROM months ORDER BY month
columns:
  month: { label: { he: חודש, en: Month }, type: month }
  on_sales: { label: { he: מע״מ עסקאות, en: On sales }, type: money, total: true }
  on_purchases: { label: { he: מע״מ תשומות, en: On purchases }, type: money, total: true }
  difference: { label: { he: הפרש, en: Difference }, type: money, total: true }
chart: { type: line, x: month, y: [on_sales, on_purchases] }
links:
  - table: sold
    where: &month [{ field: IVDATE, op: ge, value: $first_day }, { field: IVDATE, op: le, value: $final_day }]
  - { table: bought, where: *month }
