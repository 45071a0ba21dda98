title: { he: חוסרים להזמנות פתוחות, en: Shortages for open orders }
counts:
  he: מוצרים שההזמנות הפתוחות צריכות מהם יותר ממה שיש בכל המחסנים. המלאי מוקצה לפי תאריך האספקה, וההזמנות שנותרו בלי כיסוי מפורטות. פקודות עבודה וחומרי הגלם שלהן אינם נספרים.
  en: Parts of which open orders need more than all warehouses hold. Stock goes to the earliest due date, and the orders left uncovered are named. Work orders and their materials are not counted.
keywords: { he: חסר חוסר מלאי מתעכבות איחור, en: short stock supply backorder delayed }
tables:
  order_lines:
    form: order_lines
    fields: [ORDNAME, DUEDATE, PARTNAME, PARTDES, open_quantity]
    where: &open [{ field: is_open, op: eq, value: "true" }]
  stock: { form: stock, fields: [PARTNAME, quantity] }
  purchase_lines: { form: purchase_lines, fields: [ORDNAME, DUEDATE, PARTNAME, open_quantity], where: *open }
sql: |
  WITH held AS (SELECT PARTNAME, sum(quantity) AS quantity FROM stock GROUP BY PARTNAME),
  coming AS (
    SELECT PARTNAME, sum(open_quantity) AS quantity, min(DUEDATE) AS purchase_due,
      first(ORDNAME ORDER BY DUEDATE, ORDNAME) AS purchase_order
    FROM purchase_lines GROUP BY PARTNAME
  ), lines AS (
    SELECT order_lines.*, coalesce(held.quantity, 0) AS held,
      sum(open_quantity) OVER (PARTITION BY PARTNAME ORDER BY DUEDATE, ORDNAME) > coalesce(held.quantity, 0) AS is_uncovered
    FROM order_lines LEFT JOIN held USING (PARTNAME)
  ), short AS (
    SELECT PARTNAME, max(PARTDES) AS PARTDES, sum(open_quantity) AS needed, max(held) AS on_hand,
      count(DISTINCT ORDNAME) FILTER (is_uncovered) AS orders_waiting, min(DUEDATE) FILTER (is_uncovered) AS first_due,
      string_agg(DISTINCT ORDNAME, ' ' ORDER BY ORDNAME) FILTER (is_uncovered) AS orders
    FROM lines GROUP BY PARTNAME HAVING needed > on_hand
  )
  SELECT short.*, needed - on_hand AS missing, coalesce(coming.quantity, 0) AS on_order, purchase_order, purchase_due
  FROM short LEFT JOIN coming USING (PARTNAME) ORDER BY orders_waiting DESC, first_due, PARTNAME
columns:
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  needed: { label: { he: דרוש, en: Needed }, type: number }
  on_hand: { label: { he: במלאי, en: In stock }, type: number }
  missing: { label: { he: חסר, en: Missing }, type: number }
  orders_waiting: { label: { he: הזמנות ממתינות, en: Orders waiting }, type: number }
  first_due: { label: { he: אספקה ראשונה, en: First due }, type: date }
  on_order: { label: { he: הוזמן מספקים, en: On order from vendors }, type: number }
  purchase_order: { label: { he: הזמנת הרכש הקרובה, en: Next purchase order } }
  purchase_due: { label: { he: מועד הרכש, en: Its due date }, type: date }
  orders: { label: { he: הזמנות, en: Orders } }
chart: { type: bar, x: PARTDES, y: [orders_waiting] }
links:
  - { table: order_lines, where: &part [{ field: PARTNAME, op: eq, value: $PARTNAME }] }
  - { table: purchase_lines, where: *part }
