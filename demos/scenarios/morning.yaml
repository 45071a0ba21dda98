# yaml-language-server: $schema=scenario.schema.json
version: 1
order: 1
title: { he: סקירת בוקר, en: The morning briefing }
summary:
  he: הזמנות פתוחות, הלקוחות המובילים ואספקות באיחור. שלוש שאלות, בלי להפיק אף דוח.
  en: Open orders, the best customers and late deliveries. Three questions, and not one report to run.
role: reader
leftovers: false

steps:
  - ask:
      he: בוקר טוב. מה מצב ההזמנות הפתוחות?
      en: Good morning. How do our open orders look?
  - caption:
      he: שואלים במילים רגילות, והסוכן ניגש לפריוריטי בעצמו
      en: You ask in plain words, and the agent goes to Priority itself
  - call: aggregate_records
    with:
      form: ORDERS
      where: [&open { field: BOOLCLOSED, op: ne, value: "Y" }]
      group_by: [{ field: CODE }]
      measures: [{ fn: sum, field: TOTPRICE }, { fn: count }]
    as: open
    expect: { exact: true, groups.size: { gt: 0 } }
  - reply:
      he: |
        בוקר טוב! יש **{{ open.groups | map: "values" | sum: "count" }} הזמנות פתוחות**. זה השווי שלהן כולל {{ cast.tax.he }}, לפי מטבע:
        {% for group in open.groups %}
        - **{{ group.values.sum_TOTPRICE | round | money: group.key.CODE }}** {% if group.values.count == 1 %}בהזמנה אחת{% else %}ב־{{ group.values.count }} הזמנות{% endif %}
        {%- endfor %}
      en: |
        Good morning! There are **{{ open.groups | map: "values" | sum: "count" }} open orders**. With {{ cast.tax.en }}, by currency, they come to:
        {% for group in open.groups %}
        - **{{ group.values.sum_TOTPRICE | round | money: group.key.CODE }}** in {{ group.values.count }} order{% if group.values.count > 1 %}s{% endif %}
        {%- endfor %}

  - caption: ""
  - ask:
      he: ומי הלקוחות הכי טובים שלנו בשנה האחרונה?
      en: And who were our best customers over the past year?
  - call: aggregate_records
    with:
      form: ORDERS
      where:
        - { field: CURDATE, op: ge, value: "{{ today | add_days: -365 }}" }
        - { field: CODE, op: eq, value: "{{ cast.currency }}" }
        - { field: ORDSTATUSDES, op: ne, value: "{{ cast.status.cancelled }}" }
      group_by: [{ field: CUSTNAME }, { field: CDES }]
      measures: [{ fn: sum, field: TOTPRICE }]
      top: 3
    as: best
    expect: { exact: true, groups.size: 3 }
  - caption:
      he: "{{ best.rows_read }} הזמנות נקראו וסוכמו. את החשבון עושה התוכנה, לא המודל"
      en: "{{ best.rows_read }} orders read and added up. The software does the sums, not the model"
  - call: query_records
    with:
      form: CUSTOMERS
      where: [{ field: CUSTNAME, op: in, values: "{{ best.groups | map: 'key' | map: 'CUSTNAME' }}" }]
      fields: [CUSTDES, ECUSTDES, PHONE]
    as: cards
    expect: { rows.size: 3 }
  - reply:
      he: |
        אלה המובילים, לפי הזמנות במטבע שלנו ובלי המבוטלות:

        | לקוח | מספר | הזמנות |
        |---|---|---|
        {%- for group in best.groups %}
        | {{ group.key.CDES }} | {{ group.key.CUSTNAME }} | {{ group.values.sum_TOTPRICE | round | money: cast.currency }} |
        {%- endfor %}
      en: |
        These lead, by orders in our own currency and leaving out cancelled ones:

        | Customer | No. | Orders |
        |---|---|---|
        {%- for group in best.groups %}{% assign card = cards.rows | find: "CUSTNAME", group.key.CUSTNAME %}
        | {{ card.ECUSTDES | default: group.key.CDES }} | {{ group.key.CUSTNAME }} | {{ group.values.sum_TOTPRICE | round | money: cast.currency }} |
        {%- endfor %}

  - caption: ""
  - ask:
      he: יש אספקות באיחור? למי כדאי להתקשר היום?
      en: Are any deliveries late? Whom should I call today?
  - call: count_records
    with:
      form: ORDERS
      where: &late [*open, { field: DUEDATE, op: lt, value: "{{ today }}" }]
    as: late
    expect: { exact: true, count: { gt: 1 } }
  - call: query_records
    with:
      form: ORDERS
      where: *late
      fields: [CDES, DUEDATE]
      order_by: [{ field: DUEDATE, direction: asc }]
    as: waiting
    expect: { rows.size: { gt: 1 } }
  - reply:
      he: |
        כן, **{{ late.count }} הזמנות** עברו את תאריך האספקה. הייתי מתחיל במי שמחכים הכי הרבה זמן:

        | הזמנה | לקוח | ימי איחור |
        |---|---|---|
        {%- for order in waiting.rows limit: 3 %}
        | {{ order.ORDNAME }} | {{ order.CDES }} | {{ order.DUEDATE | days_until: today }} |
        {%- endfor %}
      en: |
        Yes, **{{ late.count }} orders** are past their due date. I would start with those who have waited longest:

        | Order | Customer | Days late |
        |---|---|---|
        {%- for order in waiting.rows limit: 3 %}
        | {{ order.ORDNAME }} | {{ order.CDES }} | {{ order.DUEDATE | days_until: today }} |
        {%- endfor %}
  - caption:
      he: "לא צריך להאמין לו על המילה: לחיצה על מספר הזמנה פותחת אותה במסך"
      en: "No need to take its word: click an order number, and there is the row"
