title: { he: גיול חובות, en: Customer debts by age }
counts:
  he: החוב של כל לקוח, מהגדול לקטן, לפי הימים שעברו מתאריך התשלום.
  en: Each customer's debt, largest first, by the days since it fell due.
keywords: { he: חוב חייב חייבים גבייה יתרה פיגור, en: aging debt owe owes receivable unpaid overdue collections }
params:
  CUSTNAME:
    label: { he: מס. לקוח, en: Customer number }
    lookup: { form: CUSTOMERS, code: CUSTNAME, name: CUSTDES }
tables:
  debts:
    form: debts
    fields: [CUSTNAME, CUSTDES, days_overdue, amount]
    where: [{ field: CUSTNAME, op: eq, value: $CUSTNAME }]
sql: |
  SELECT CUSTNAME, max(CUSTDES) AS CUSTDES, sum(amount) AS total,
    sum(if(days_overdue > 0, amount, 0)) AS overdue,
    sum(if(days_overdue > 0, 0, amount)) AS not_due,
    sum(if(days_overdue BETWEEN 1 AND 30, amount, 0)) AS days_1_30,
    sum(if(days_overdue BETWEEN 31 AND 60, amount, 0)) AS days_31_60,
    sum(if(days_overdue BETWEEN 61 AND 90, amount, 0)) AS days_61_90,
    sum(if(days_overdue > 90, amount, 0)) AS days_over_90,
    greatest(max(days_overdue) FILTER (amount > 0), 0) AS most_days_overdue
  FROM debts GROUP BY CUSTNAME HAVING total <> 0 ORDER BY total DESC, CUSTNAME
columns:
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  total: { label: { he: סה״כ חוב, en: Total debt }, type: money, total: true }
  overdue:
    label: { he: בפיגור, en: Overdue }
    type: money
    total: true
    where: [{ field: DUEDATE, op: lt, value: today }]
  not_due:
    label: { he: טרם הגיע המועד, en: Not yet due }
    type: money
    total: true
    where: [{ field: DUEDATE, op: ge, value: today }]
  days_1_30:
    label: { he: עד 30 יום, en: Up to 30 days }
    type: money
    total: true
    where: [{ field: DUEDATE, op: lt, value: today }, { field: DUEDATE, op: ge, value: today - 30 days }]
  days_31_60:
    label: { he: 31 עד 60 יום, en: 31 to 60 days }
    type: money
    total: true
    where: [{ field: DUEDATE, op: lt, value: today - 30 days }, { field: DUEDATE, op: ge, value: today - 60 days }]
  days_61_90:
    label: { he: 61 עד 90 יום, en: 61 to 90 days }
    type: money
    total: true
    where: [{ field: DUEDATE, op: lt, value: today - 60 days }, { field: DUEDATE, op: ge, value: today - 90 days }]
  days_over_90:
    label: { he: מעל 90 יום, en: Over 90 days }
    type: money
    total: true
    where: [{ field: DUEDATE, op: lt, value: today - 90 days }]
  most_days_overdue: { label: { he: ימי הפיגור הארוך, en: Most days overdue }, type: number }
chart: { type: stacked_bar, x: CUSTDES, y: [not_due, days_1_30, days_31_60, days_61_90, days_over_90] }
links:
  - { table: debts, where: [{ field: CUSTNAME, op: eq, value: $CUSTNAME }] }
