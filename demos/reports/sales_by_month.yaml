title: { he: מכירות לפי חודש, en: Sales by month }
counts:
  he: המכירות בכל חודש, לצד אותם ימים בשנה הקודמת.
  en: Each month's sales, beside the same days a year earlier.
keywords: { he: הכנסות מחזור חודשי אשתקד, en: revenue turnover monthly trend }
params:
  from: { label: { he: מתאריך, en: From }, type: date, default: month - 11 months }
  to: { label: { he: עד תאריך, en: To }, type: date, default: today }
  CUSTNAME:
    label: { he: מס. לקוח, en: Customer number }
    lookup: { form: CUSTOMERS, code: CUSTNAME, name: CUSTDES }
tables:
  sales:
    form: sales
    fields: [IVDATE, amount]
    where:
      - { field: IVDATE, op: ge, value: $from - 1 year }
      - { field: IVDATE, op: le, value: $to }
      - { field: CUSTNAME, op: eq, value: $CUSTNAME }
sql: |
  WITH months AS (
    SELECT start, greatest(start::DATE, $from::DATE) AS first_day, least(last_day(start), $to::DATE) AS final_day,
      (first_day - INTERVAL 1 YEAR)::DATE AS first_before,
      if(final_day = last_day(start), last_day(first_before), (final_day - INTERVAL 1 YEAR)::DATE) AS final_before
    FROM generate_series(date_trunc('month', $from::DATE)::TIMESTAMP, $to::TIMESTAMP, INTERVAL 1 MONTH) AS series(start)
  ), sums AS (
    SELECT strftime(start, '%Y-%m') AS month, first_day, final_day,
      (SELECT coalesce(sum(amount), 0) FROM sales WHERE IVDATE BETWEEN first_day AND final_day) AS total,
      (SELECT coalesce(sum(amount), 0) FROM sales WHERE IVDATE BETWEEN first_before AND final_before) AS year_before
    FROM months
  )
  SELECT *, round(100 * (total - year_before) / nullif(abs(year_before), 0), 1) AS change_percent FROM sums ORDER BY month
columns:
  month: { label: { he: חודש, en: Month }, type: month }
  total: { label: { he: מכירות, en: Sales }, type: money, total: true }
  year_before: { label: { he: שנה קודם, en: A year earlier }, type: money, total: true }
  change_percent: { label: { he: שינוי, en: Change }, type: percent }
chart: { type: line, x: month, y: [total, year_before] }
links:
  - table: sales
    where: [{ field: IVDATE, op: ge, value: $first_day }, { field: IVDATE, op: le, value: $final_day }]
