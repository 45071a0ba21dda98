title: { he: שווי המלאי, en: Stock value }
counts:
  he: שווי המלאי, מהגדול לקטן.
  en: The value of the stock, largest first.
keywords: { he: ערך מחסן, en: inventory worth valuation warehouse }
params:
  by:
    label: { he: לפי, en: By }
    default: family
    choices:
      family: { he: משפחה, en: Family }
      part: { he: מוצר, en: Part }
      warehouse: { he: מחסן, en: Warehouse }
tables:
  stock: { form: stock, fields: [PARTNAME, PARTDES, FAMILYNAME, FAMILYDES, WARHSNAME, WARHSDES, quantity, value] }
sql: |
  SELECT CASE $by::VARCHAR WHEN 'family' THEN FAMILYNAME WHEN 'part' THEN PARTNAME ELSE WARHSNAME END AS code,
    max(CASE $by::VARCHAR WHEN 'family' THEN FAMILYDES WHEN 'part' THEN PARTDES ELSE coalesce(WARHSDES, WARHSNAME) END) AS name,
    sum(stock.value) AS value, round(100 * sum(stock.value) / nullif(sum(sum(stock.value)) OVER (), 0), 1) AS share_percent,
    count(DISTINCT PARTNAME) AS part_count, if(part_count = 1, sum(stock.quantity), NULL) AS quantity,
    if($by::VARCHAR = 'warehouse', NULL, to_json(list(DISTINCT PARTNAME))::VARCHAR) AS parts,
    if($by::VARCHAR = 'warehouse', max(WARHSNAME), NULL) AS warehouse
  FROM stock GROUP BY 1 ORDER BY 3 DESC, 1
columns:
  code: { label: { he: קוד, en: Code } }
  name: { label: { he: שם, en: Name } }
  value: { label: { he: שווי, en: Value }, type: money, total: true }
  share_percent: { label: { he: חלק מהמלאי, en: Share }, type: percent }
  part_count: { label: { he: מוצרים, en: Parts }, type: number }
  quantity: { label: { he: כמות, en: Quantity }, type: number, note: only for one part }
chart: { type: bar, x: name, y: [value] }
links:
  - table: stock
    where: [{ field: PARTNAME, op: in, value: $parts }, { field: WARHSNAME, op: eq, value: $warehouse }]
