title: { he: הזמנות רכש באיחור, en: Late purchase orders }
counts:
  he: שורות רכש פתוחות שתאריך האספקה שלהן עבר, מהאיחור הגדול לקטן.
  en: Open purchase lines whose due date has passed, the longest delay first.
keywords: { he: ספקים מאחרים עיכוב, en: vendors suppliers delayed overdue }
tables:
  purchase_lines:
    form: purchase_lines
    fields: [ORDNAME, STATDES, SUPNAME, SUPDES, PARTNAME, PARTDES, DUEDATE, open_quantity]
    where: [{ field: is_open, op: eq, value: "true" }]
sql: |
  SELECT *, current_date - DUEDATE AS days_late FROM purchase_lines WHERE days_late > 0
  ORDER BY days_late DESC, ORDNAME, PARTNAME
columns:
  ORDNAME: { label: { he: הזמנת רכש, en: Purchase order } }
  STATDES: { label: { he: סטטוס, en: Status } }
  SUPNAME: { label: { he: מס. ספק, en: Vendor number } }
  SUPDES: { label: { he: ספק, en: Vendor } }
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  open_quantity: { label: { he: יתרה לאספקה, en: Still to arrive }, type: number }
  DUEDATE: { label: { he: תאריך אספקה, en: Due date }, type: date }
  days_late: { label: { he: ימי איחור, en: Days late }, type: number }
chart: { type: bar, x: PARTDES, y: [days_late] }
links:
  - table: purchase_lines
    where: [{ field: ORDNAME, op: eq, value: $ORDNAME }, { field: PARTNAME, op: eq, value: $PARTNAME }]
