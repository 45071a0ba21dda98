title: { he: רווחיות, en: Gross margin }
counts:
  he: המכירות פחות עלות הסחורה, לצד אחוז הרווח באותה תקופה בשנה הקודמת.
  en: Sales less the cost of the goods, beside the margin in the same period a year earlier.
keywords: { he: רווח גולמי רווחי משפחה, en: profit profitable profitability family }
params:
  by:
    label: { he: לפי, en: By }
    default: family
    choices:
      family: { he: משפחה, en: Family }
      customer: { he: לקוח, en: Customer }
      part: { he: מוצר, en: Part }
      agent: { he: סוכן, en: Sales rep }
  from: { label: { he: מתאריך, en: From }, type: date, default: month - 11 months }
  to: { label: { he: עד תאריך, en: To }, type: date, default: today }
  order:
    label: { he: סדר, en: Order }
    default: most_profit
    choices:
      most_profit: { he: הרווח הגדול ביותר, en: Largest profit }
      least_profit: { he: הרווח הקטן ביותר, en: Smallest profit }
      lowest_margin: { he: אחוז הרווח הנמוך ביותר, en: Lowest margin }
      largest_drop: { he: הירידה הגדולה ביותר, en: Largest drop }
tables:
  sales:
    form: sales
    fields: [IVDATE, CUSTNAME, CUSTDES, PARTNAME, PARTDES, FAMILYNAME, FAMILYDES, AGENTCODE, amount, cost]
    where: [{ field: IVDATE, op: ge, value: $from - 1 year }, { field: IVDATE, op: le, value: $to }]
sql: |
  WITH lines AS (
    SELECT *, IVDATE >= $from::DATE AS is_now, IVDATE <= $to::DATE - INTERVAL 1 YEAR AS is_before,
      CASE $by::VARCHAR WHEN 'family' THEN FAMILYNAME WHEN 'customer' THEN CUSTNAME WHEN 'part' THEN PARTNAME ELSE AGENTCODE END AS group_code,
      CASE $by::VARCHAR WHEN 'family' THEN FAMILYDES WHEN 'customer' THEN CUSTDES WHEN 'part' THEN PARTDES END AS group_name
    FROM sales
  ), groups AS (
    SELECT group_code AS code, coalesce(arg_max(group_name, IVDATE), group_code) AS name,
      sum(amount) FILTER (is_now) AS sales, sum(amount - cost) FILTER (is_now) AS profit,
      sum(amount) FILTER (is_before) AS sales_before, sum(amount - cost) FILTER (is_before) AS profit_before,
      if($by::VARCHAR IN ('family', 'part'), to_json(list(DISTINCT PARTNAME) FILTER (is_now))::VARCHAR, NULL) AS parts
    FROM lines GROUP BY group_code HAVING bool_or(is_now)
  )
  SELECT *, sales - profit AS cost, round(100 * profit / nullif(sales, 0), 1) AS margin_percent,
    round(100 * profit_before / nullif(sales_before, 0), 1) AS margin_year_before,
    if($by::VARCHAR = 'customer', code, NULL) AS customer, if($by::VARCHAR = 'agent', coalesce(code, ''), NULL) AS agent
  FROM groups
  ORDER BY CASE $order::VARCHAR WHEN 'most_profit' THEN -profit WHEN 'least_profit' THEN profit
    WHEN 'lowest_margin' THEN margin_percent ELSE margin_percent - margin_year_before END, code
columns:
  code: { label: { he: קוד, en: Code } }
  name: { label: { he: שם, en: Name } }
  sales: { label: { he: מכירות, en: Sales }, type: money, total: true }
  cost: { label: { he: עלות, en: Cost }, type: money, total: true }
  profit: { label: { he: רווח גולמי, en: Gross profit }, type: money, total: true }
  margin_percent: { label: { he: אחוז רווח, en: Margin }, type: percent }
  margin_year_before: { label: { he: אחוז רווח שנה קודם, en: Margin a year earlier }, type: percent }
chart: { type: bar, x: name, y: [margin_percent, margin_year_before] }
links:
  - table: sales
    where:
      - { field: IVDATE, op: ge, value: $from }
      - { field: PARTNAME, op: in, value: $parts }
      - { field: CUSTNAME, op: eq, value: $customer }
      - { field: AGENTCODE, op: eq, value: $agent }
