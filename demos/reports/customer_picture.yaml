title: { he: תמונת לקוח, en: Customer picture }
counts:
  he: המכירות ללקוח אחד בשנה האחרונה ובזו שלפניה, החוב שלו וההזמנות הפתוחות שלו.
  en: One customer's sales in the last twelve months and the twelve before, its debt and its open orders. No row means no such customer number.
keywords: { he: מצב סקירה, en: overview summary account }
params:
  CUSTNAME:
    label: { he: מס. לקוח, en: Customer number }
    required: true
    lookup: { form: CUSTOMERS, code: CUSTNAME, name: CUSTDES }
tables:
  customers:
    form: customers
    fields: [CUSTNAME, CUSTDES, PAYDES, credit_limit]
    where: [&customer { field: CUSTNAME, op: eq, value: $CUSTNAME }]
  sales:
    form: sales
    fields: [IVDATE, is_credit, amount]
    where: [*customer, { field: IVDATE, op: gt, value: today - 2 years }, { field: IVDATE, op: le, value: today }]
  debts: { form: debts, fields: [days_overdue, amount], where: [*customer] }
  order_lines:
    form: order_lines
    fields: [ORDNAME, DUEDATE, open_amount]
    where: [*customer, { field: is_open, op: eq, value: "true" }]
sql: |
  FROM customers,
    (SELECT coalesce(sum(amount) FILTER (IVDATE > current_date - INTERVAL 1 YEAR), 0) AS sales,
      coalesce(sum(amount) FILTER (IVDATE <= current_date - INTERVAL 1 YEAR), 0) AS sales_year_before,
      max(IVDATE) FILTER (NOT is_credit) AS last_invoice FROM sales),
    (SELECT coalesce(sum(amount), 0) AS debt, coalesce(sum(amount) FILTER (days_overdue > 0), 0) AS overdue,
      greatest(max(days_overdue) FILTER (amount > 0), 0) AS most_days_overdue FROM debts),
    (SELECT count(DISTINCT ORDNAME) AS open_orders, count(DISTINCT ORDNAME) FILTER (DUEDATE < current_date) AS late_orders,
      coalesce(sum(open_amount), 0) AS open_amount FROM order_lines)
columns:
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  sales: { label: { he: מכירות ב־12 חודשים, en: Sales in 12 months }, type: money }
  sales_year_before: { label: { he: שנה קודם, en: A year earlier }, type: money }
  last_invoice: { label: { he: חשבונית אחרונה, en: Last invoice }, type: date }
  debt: { label: { he: חוב, en: Debt }, type: money }
  overdue: { label: { he: בפיגור, en: Overdue }, type: money }
  most_days_overdue: { label: { he: ימי הפיגור הארוך, en: Most days overdue }, type: number }
  credit_limit: { label: { he: תקרת אשראי, en: Credit limit }, type: money }
  PAYDES: { label: { he: תנאי תשלום, en: Payment terms } }
  open_orders: { label: { he: הזמנות פתוחות, en: Open orders }, type: number }
  late_orders: { label: { he: הזמנות באיחור, en: Late orders }, type: number }
  open_amount: { label: { he: שווי ההזמנות הפתוחות, en: Open order amount }, type: money }
chart: { type: bar, x: CUSTDES, y: [sales_year_before, sales, debt, overdue, open_amount] }
links:
  - { table: customers, where: [] }
  - { table: sales, where: [{ field: IVDATE, op: gt, value: today - 1 year }] }
  - { table: debts, where: [] }
  - { table: order_lines, where: [] }
