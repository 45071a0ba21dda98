title: { he: מה צריך להזמין, en: What to reorder }
counts:
  he: מוצרים שהמלאי שלהם, ועוד מה שבדרך, פחות מה שדרוש להזמנות, נמוך מהמינימום. הכמות להזמנה מחזירה אותם למינימום.
  en: Parts whose stock, plus what is on its way, less what orders need, is under their minimum. The quantity to order brings them back to it.
keywords: { he: רכש מינימום חידוש מלאי, en: replenish restock minimum buy }
tables:
  parts: { form: parts, fields: [PARTNAME, PARTDES, SUPDES, on_hand, committed, incoming, minimum, lead_days] }
sql: |
  SELECT *, minimum - (on_hand + incoming - committed) AS to_order
  FROM parts WHERE to_order > 0 ORDER BY to_order DESC, PARTNAME
columns:
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  to_order: { label: { he: להזמין, en: To order }, type: number }
  on_hand: { label: { he: במלאי, en: In stock }, type: number }
  committed: { label: { he: דרוש להזמנות, en: Needed for orders }, type: number }
  incoming: { label: { he: בדרך, en: On its way }, type: number }
  minimum: { label: { he: מינימום, en: Minimum }, type: number }
  SUPDES: { label: { he: ספק, en: Vendor } }
  lead_days: { label: { he: ימי אספקה, en: Lead time in days }, type: number }
chart: { type: bar, x: PARTDES, y: [to_order] }
links:
  - { table: parts, where: [{ field: PARTNAME, op: eq, value: $PARTNAME }] }
