# yaml-language-server: $schema=profile.schema.json
# An invented client's first weeks of real work: few forms, small budgets, and a person approves every write.
version: 1
business: wholesale-us

# With this line the profile runs on that tenant and on nothing else.
# tenant: https://HOST/odata/Priority/tabula.ini/COMPANY

company:
  name: Harbor Supply
  logo: harbor-supply.svg
  colors:
    bar: "#1b2a4a"
    accent: "#a8480f"
language: en

forms: [PORDERS, SUPPLIERS, LOGPART, DOCUMENTS_P]
menu:
  - title: { he: רכש, en: Purchasing }
    forms: [PORDERS, SUPPLIERS, DOCUMENTS_P]
  - title: { he: פריטים, en: Parts }
    forms: [LOGPART]

columns:
  PORDERS: [ORDNAME, CDES, CURDATE, STATDES, TOTPRICE, CODE]

roles:
  reader:
    budgets:
      calls: { per_day: 2000 }
  automation:
    writes: dry_run
  buyer:
    writes: approve
    writable_forms: [PORDERS]
    budgets:
      calls: { per_hour: 300 }
      transactions: { per_hour: 20, per_day: 60 }

rules:
  - kind: range
    name: Largest quantity
    form: PORDERITEMS
    field: TQUANT
    min: 1
    max: 5000
  - kind: one_of
    name: Buying currencies
    form: PORDERS
    field: CODE
    values: [USD, CAD]
