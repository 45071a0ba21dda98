title: { he: לקוחות שהפסיקו לקנות, en: Customers who stopped buying }
counts:
  he: לקוחות שקנו בשנה שלפני יום החיתוך ולא קנו מאז, לפי גודל המכירות להם באותה שנה.
  en: Customers who bought in the year before the cut-off day (since) and not from that day on, by their sales in that year.
keywords: { he: נטישה עזבו נעלמו רדומים, en: lost churn quiet dormant inactive }
params:
  since: { label: { he: לא קנו מאז, en: No purchase since }, type: date, default: today - 90 days }
tables:
  sales:
    form: sales
    fields: [IVDATE, IVNUM, CUSTNAME, CUSTDES, is_credit, amount]
    where: [{ field: IVDATE, op: ge, value: $since - 1 year }]
sql: |
  SELECT CUSTNAME, arg_max(CUSTDES, IVDATE) AS CUSTDES, sum(amount) FILTER (IVDATE < $since::DATE) AS sales,
    count(DISTINCT IVNUM) FILTER (NOT is_credit) AS invoices, max(IVDATE) FILTER (NOT is_credit) AS last_invoice,
    current_date - last_invoice AS days_since
  FROM sales GROUP BY CUSTNAME HAVING last_invoice < $since::DATE ORDER BY 3 DESC, CUSTNAME
columns:
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  sales: { label: { he: מכירות בשנה שלפני, en: Sales in the year before }, type: money, total: true }
  invoices: { label: { he: חשבוניות, en: Invoices }, type: number, total: true }
  last_invoice: { label: { he: חשבונית אחרונה, en: Last invoice }, type: date }
  days_since: { label: { he: ימים מאז, en: Days since }, type: number }
chart: { type: bar, x: CUSTDES, y: [sales] }
links:
  - table: sales
    where: [{ field: IVDATE, op: lt, value: $since }, { field: CUSTNAME, op: eq, value: $CUSTNAME }]
