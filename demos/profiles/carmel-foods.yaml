# yaml-language-server: $schema=profile.schema.json
# A demo for an invented client: its own look, and sales agents that never see what a part costs.
version: 1
business: food

company:
  name: { he: כרמל מזון בע"מ, en: Carmel Foods Ltd }
  logo: carmel-foods.svg
  colors:
    bar: "#24432c"
    accent: "#2c7338"
language: he

menu:
  - title: { he: מכירות, en: Sales }
    forms: [ORDERS, CPROF, CUSTOMERS]
  - title: { he: מחסן, en: Warehouse }
    forms: [LOGPART, DOCUMENTS_D, WAREHOUSES]
  - title: { he: רכש, en: Purchasing }
    forms: [PORDERS, SUPPLIERS]

columns:
  ORDERS: [ORDNAME, CDES, CURDATE, DUEDATE, ORDSTATUSDES, TOTPRICE, DETAILS]
  CUSTOMERS: [CUSTNAME, CUSTDES, PHONE, STATE, AGENTNAME]

roles:
  sales:
    hidden_forms: [PORDERS, PINVOICES, DOCUMENTS_P]
    # Cost shows in a part's purchase prices and in each document's profit too.
    hidden_fields:
      - COST
      - LOGPART.PRICE
      - LOGPART.LASTPRICE
      - LOGPART.PURPRICE
      - UCOST
      - DUTYCOST
      - EXTCOST
      - PURCHASEPRICE
      - TOTPURCHASEPRICE
      - QPROFIT
      - QPROFITPERCENT
      - PROFITPERCENT
  trainee:
    writes: dry_run
    forms: [ORDERS, CUSTOMERS]
    budgets:
      calls: { per_hour: 60 }

protected:
  fields: [CUSTOMERS.MAX_CREDIT, CUSTOMERS.MAX_OBLIGO]

rules:
  - kind: price_floor
    name: מחיר רצפה
    documents: { ORDERS: ORDERITEMS, CPROF: CPROFITEMS }
    add: { shipping: 2, least margin: 2 }
    currency: ILS
    list_prices: [BASEPLPRICE, WSPLPRICE]
  - kind: range
    name: הנחה כללית עד 10%
    form: ORDERS
    field: PERCENT
    max: 10
