# yaml-language-server: $schema=scenario.schema.json
version: 1
order: -3
title: { he: הלקוח שנעלם בשקט, en: The customer who went quiet }
summary:
  he: לקוח גדול הפסיק להזמין, ואיש לא שם לב. הסוכן מוצא אותו ומכין לו הצעת מחיר.
  en: A big customer stopped ordering, and nobody noticed. The agent finds them, and prepares a quotation.
role: reader
needs: [quiet_customer]
leftovers: false

steps:
  - ask:
      he: יש לקוח גדול שהפסיק לקנות מאיתנו?
      en: Has any big customer stopped buying from us?
  - call: run_report
    with: { name: lost_customers, params: { top: 5 } }
    as: lost
    expect: { exact: true, records.size: { gt: 0 } }
  - caption:
      he: הזמנה שלא הגיעה לא מופיעה באף מסך. צריך לחפש אותה
      en: An order that never came shows on no screen. It has to be looked for
  - call: get_record
    with:
      {
        form: CUSTOMERS,
        key: &customer { CUSTNAME: "{{ lost.records[0].CUSTNAME }}" },
        fields: [CUSTDES, ECUSTDES, PHONE],
      }
    as: card
  - reply:
      he: >-
        {% assign top = lost.records[0] %}כן: **{{ top.CUSTDES }}**. בשנה שלפני ההפסקה מכרנו להם
        **{{ top.sales | round | money: cast.currency }}**, והחשבונית האחרונה יצאה לפני **{{ top.days_since }} ימים**.
      en: >-
        {% assign top = lost.records[0] %}Yes: **{{ card.record.ECUSTDES | default: top.CUSTDES }}**. They used to buy
        **{{ top.sales | round | money: cast.currency }}** in a year, and their last invoice was **{{ top.days_since }} days** ago.

  - caption: ""
  - ask:
      he: מה הם הזמינו לאחרונה?
      en: What did they last order?
  - call: query_records
    with:
      form: ORDERS
      where:
        - { field: CUSTNAME, op: eq, value: "{{ card.record.CUSTNAME }}" }
        - { field: ORDSTATUSDES, op: ne, value: "{{ cast.status.cancelled }}" }
      fields: [CDES, CURDATE, TOTPRICE, CODE]
      order_by: [{ field: CURDATE, direction: desc }]
      limit: 4
    as: orders
    expect: { rows.size: { gt: 0 } }
  - call: query_records
    with:
      parents: [{ form: ORDERS, key: { ORDNAME: "{{ orders.rows[0].ORDNAME }}" } }]
      form: ORDERITEMS
      fields: [PARTNAME, PDES, TQUANT, QPRICE]
      order_by: [{ field: QPRICE, direction: desc }]
    as: lines
    expect: { rows.size: { gt: 0 } }
  - reply:
      he: |
        אלה ההזמנות האחרונות, ומאז כלום:

        | הזמנה | תאריך | סכום |
        |---|---|---|
        {%- for order in orders.rows %}
        | {{ order.ORDNAME }} | {{ order.CURDATE }} | {{ order.TOTPRICE | round | money: order.CODE }} |
        {%- endfor %}

        הפריט העיקרי באחרונה: {{ lines.rows[0].PDES }}.
      en: |
        These are their last orders, with nothing since:

        | Order | Date | Amount |
        |---|---|---|
        {%- for order in orders.rows %}
        | {{ order.ORDNAME }} | {{ order.CURDATE }} | {{ order.TOTPRICE | round | money: order.CODE }} |
        {%- endfor %}

        The main item on the last one: {{ lines.rows[0].PDES }}.

  - role: sales
  - ask:
      he: תכין להם הצעת מחיר על הפריט הזה, ואני ארים טלפון.
      en: Prepare them a quotation for that item, and I will give them a call.
  - call: create_record
    with:
      form: CPROF
      values: *customer
      subforms:
        CPROFITEMS: [{ PARTNAME: "{{ lines.rows[0].PARTNAME }}", TQUANT: "{{ lines.rows[0].TQUANT }}" }]
      dry_run: false
    as: proposed
    expect: { status: pending_approval }
  - caption:
      he: הסוכן רק מציע. ההחלטה שלכם
      en: The agent only proposes. You decide
  - approval: "{{ proposed.write_id }}"
  - caption: ""
  - call: get_write
    with: { write_id: "{{ proposed.write_id }}" }
    as: step
    expect: { status: { in: [written, declined, expired] } }
  - when: step.status == "written"
    reply:
      he: >-
        הצעת מחיר **{{ step.key.CPROFNUM }}** מוכנה כטיוטה.{% if card.record.PHONE %} הטלפון שלהם: {{ card.record.PHONE }}.{% endif %}
      en: >-
        Quotation **{{ step.key.CPROFNUM }}** is ready as a draft.{% if card.record.PHONE %} Their number is {{ card.record.PHONE }}.{% endif %}
  - when: step.status != "written"
    reply:
      he: זה לא אושר, ולכן בפריוריטי לא השתנה דבר.
      en: That was not approved, so nothing changed in Priority.
  - caption:
      he: הנתונים היו בפריוריטי כל הזמן. היה צריך רק לשאול
      en: It was in Priority all along. Somebody only had to ask
