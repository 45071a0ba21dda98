# The demo company's own profile, used on the built-in simulator when no other is given.
version: 1

rules:
  - kind: price_floor
    name: Price floor
    documents:
      ORDERS: ORDERITEMS
      CPROF: CPROFITEMS
      DOCUMENTS_D: TRANSORDER_D
      AINVOICES: AINVOICEITEMS
      CINVOICES: CINVOICEITEMS
      EINVOICES: EINVOICEITEMS
    cost: COST
    add:
      shipping: 2
      least margin: 2
    currency: ILS
    list_prices: [BASEPLPRICE, WSPLPRICE]
