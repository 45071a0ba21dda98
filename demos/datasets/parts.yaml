title: { he: מוצרים, en: Parts }
counts:
  he: "מוצרים הם כל כרטיסי הפריט, עם המלאי בכל המחסנים, ועם מה שהזמנות ופקודות עבודה פתוחות עוד צריכות או יביאו."
  en: Parts are all the part cards, with the stock in all warehouses, and what open orders and work orders still need or will bring.
keywords: { he: פריטים מק״ט מינימום, en: products items minimum }
key: [PARTNAME]
columns:
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part } }
  STATDES: { label: { he: סטטוס, en: Status } }
  FAMILYNAME: { label: { he: קוד משפחה, en: Family code } }
  FAMILYDES: { label: { he: משפחה, en: Family } }
  UNITNAME: { label: { he: יחידה, en: Unit } }
  SUPNAME: { label: { he: מס. ספק, en: Vendor number } }
  SUPDES: { label: { he: ספק, en: Vendor } }
  price: { label: { he: מחיר מחירון, en: List price }, type: number, note: in the base price list's currency }
  cost: { label: { he: עלות, en: Cost }, type: money }
  minimum: { label: { he: מלאי מינימום, en: Minimum stock }, type: number }
  lead_days: { label: { he: ימי אספקה, en: Lead time in days }, type: number }
  on_hand: { label: { he: במלאי, en: In stock }, type: number }
  committed: { label: { he: דרוש להזמנות, en: Needed for orders }, type: number }
  incoming: { label: { he: בדרך, en: On its way }, type: number }
tables:
  cards:
    form: LOGPART
    fields: [PARTNAME]
    for_columns:
      PARTDES: [PARTDES]
      STATDES: [STATDES]
      FAMILYNAME: [FAMILYNAME]
      FAMILYDES: [FAMILYDES]
      UNITNAME: [UNITNAME]
      SUPNAME: [SUPNAME]
      SUPDES: [SUPDES]
      price: [BASEPLPRICE]
      cost: [COST]
    narrowed_by: &narrowing { PARTNAME: PARTNAME }
  planning:
    form: PRDPART
    fields: [PARTNAME]
    for_columns: { minimum: [INVLEVEL], lead_days: [LEADTIME] }
    on_demand: true
    narrowed_by: *narrowing
  counters:
    form: LOGPART
    fields: [PARTNAME]
    for_columns:
      on_hand: [LOGCOUNTERS_SUBFORM.BALANCE]
      committed: [LOGCOUNTERS_SUBFORM.ORDERS]
      incoming: [LOGCOUNTERS_SUBFORM.PORDERS]
    on_demand: true
    narrowed_by: *narrowing
sql: |
  SELECT *, BASEPLPRICE AS price, coalesce(INVLEVEL, 0) AS minimum, LEADTIME AS lead_days,
    coalesce(LOGCOUNTERS_BALANCE, 0) AS on_hand, coalesce(LOGCOUNTERS_ORDERS, 0) AS committed,
    coalesce(LOGCOUNTERS_PORDERS, 0) AS incoming
  FROM cards LEFT JOIN planning USING (PARTNAME) LEFT JOIN counters USING (PARTNAME)
