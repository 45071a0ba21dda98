title: { he: לקוחות, en: Customers }
counts:
  he: "לקוחות הם כל כרטיסי הלקוח, גם הלא פעילים. יתרה ותקרת אשראי הן במטבע החברה, כולל מע״מ."
  en: Customers are all the customer cards, inactive ones too. Balance and credit limit are in the company's currency, with VAT.
keywords: { he: אשראי אובליגו, en: credit limit }
key: [CUSTNAME]
columns:
  CUSTNAME: { label: { he: מס. לקוח, en: Customer number } }
  CUSTDES: { label: { he: שם לקוח, en: Customer } }
  STATDES: { label: { he: סטטוס, en: Status } }
  CREATEDDATE: { label: { he: תאריך פתיחה, en: Date opened }, type: date }
  city: { label: { he: עיר, en: City } }
  CTYPENAME: { label: { he: סוג לקוח, en: Customer type } }
  AGENTNAME: { label: { he: סוכן, en: Sales rep } }
  PAYDES: { label: { he: תנאי תשלום, en: Payment terms } }
  PHONE: { label: { he: טלפון, en: Phone } }
  EMAIL: { label: { he: דוא״ל, en: E-mail } }
  balance: { label: { he: יתרה, en: Balance }, type: money }
  credit_limit: { label: { he: תקרת אשראי, en: Credit limit }, type: money, note: 0 if none }
  credit_used:
    {
      label: { he: אשראי בשימוש, en: Credit used },
      type: money,
      note: "balance, draft invoices and unbilled deliveries",
    }
tables:
  cards:
    form: CUSTOMERS
    fields: [CUSTNAME]
    for_columns:
      CUSTDES: [CUSTDES]
      STATDES: [STATDES]
      CREATEDDATE: [CREATEDDATE]
      city: [STATE]
      CTYPENAME: [CTYPENAME]
      AGENTNAME: [AGENTNAME]
      PAYDES: [PAYDES]
      PHONE: [PHONE]
      EMAIL: [EMAIL]
      credit_limit: [MAX_CREDIT]
    narrowed_by: &narrowing { CUSTNAME: CUSTNAME }
  credit:
    form: OBLIGO
    fields: [CUSTNAME]
    for_columns: { balance: [ACC_DEBIT], credit_used: [CREDIT] }
    on_demand: true
    narrowed_by: *narrowing
sql: |
  SELECT *, STATE AS city, MAX_CREDIT AS credit_limit, coalesce(ACC_DEBIT, 0) AS balance, coalesce(CREDIT, 0) AS credit_used
  FROM cards LEFT JOIN credit USING (CUSTNAME)
