title: { he: מלאי, en: Stock }
counts:
  he: "מלאי הוא היתרה של כל מוצר בכל מחסן ומנה, ושוויו לפי העלות הנוכחית, במטבע החברה."
  en: Stock is each part's balance in each warehouse and lot, valued at today's cost, in the company's currency.
keywords: { he: מחסן יתרות תפוגה מנה, en: inventory warehouse expiry lot }
columns:
  PARTNAME: { label: { he: מק״ט, en: Part number } }
  PARTDES: { label: { he: מוצר, en: Part }, follows: PARTNAME }
  FAMILYNAME: { label: { he: קוד משפחה, en: Family code }, follows: PARTNAME }
  FAMILYDES: { label: { he: משפחה, en: Family }, follows: PARTNAME }
  WARHSNAME: { label: { he: קוד מחסן, en: Warehouse code } }
  WARHSDES: { label: { he: מחסן, en: Warehouse } }
  SERIALNAME: { label: { he: מנה, en: Lot } }
  EXPIRYDATE: { label: { he: תאריך תפוגה, en: Expiry date }, type: date }
  quantity: { label: { he: כמות, en: Quantity }, type: number }
  value: { label: { he: שווי, en: Value }, type: money }

# A call brings a page of a warehouse's balances, and only a hundred parts' balances.
sources:
  - tables:
      balances:
        form: WAREHOUSES
        fields: [WARHSNAME, WARHSBAL_SUBFORM.PARTNAME, WARHSBAL_SUBFORM.BALANCE]
        for_columns:
          { WARHSDES: [WARHSDES], SERIALNAME: [WARHSBAL_SUBFORM.SERIALNAME], EXPIRYDATE: [WARHSBAL_SUBFORM.EXPIRYDATE] }
        narrowed_by: { PARTNAME: WARHSBAL_SUBFORM.PARTNAME, WARHSNAME: WARHSNAME }
        linked_by: { WARHSDES: WARHSDES }
    sql: |
      SELECT WARHSBAL_PARTNAME AS PARTNAME, WARHSNAME, WARHSDES, WARHSBAL_SERIALNAME AS SERIALNAME,
        WARHSBAL_EXPIRYDATE AS EXPIRYDATE, WARHSBAL_BALANCE AS quantity
      FROM balances
  - tables:
      balances:
        form: LOGPART
        fields: [PARTNAME, PARTBALANCE_SUBFORM.WARHSNAME, PARTBALANCE_SUBFORM.BALANCE]
        for_columns: { SERIALNAME: [PARTBALANCE_SUBFORM.SERIALNAME], EXPIRYDATE: [PARTBALANCE_SUBFORM.EXPIRYDATE] }
        narrowed_by: { PARTNAME: PARTNAME, WARHSNAME: PARTBALANCE_SUBFORM.WARHSNAME }
        linked_by: { WARHSDES: PARTBALANCE_SUBFORM.WARHSNAME }
    # Here a warehouse has only its code.
    sql: |
      SELECT PARTNAME, PARTBALANCE_WARHSNAME AS WARHSNAME, PARTBALANCE_WARHSNAME AS WARHSDES,
        PARTBALANCE_SERIALNAME AS SERIALNAME, PARTBALANCE_EXPIRYDATE AS EXPIRYDATE, PARTBALANCE_BALANCE AS quantity
      FROM balances

tables:
  parts:
    form: LOGPART
    fields: [PARTNAME]
    for_columns: { PARTDES: [PARTDES], FAMILYNAME: [FAMILYNAME], FAMILYDES: [FAMILYDES], value: [COST] }
    on_demand: true

sql: SELECT *, round(quantity * COST, 2) AS value FROM source LEFT JOIN parts USING (PARTNAME) WHERE quantity <> 0
