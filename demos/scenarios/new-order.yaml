# yaml-language-server: $schema=scenario.schema.json
version: 1
order: 3
title: { he: מהודעה של לקוח להזמנה, en: From a message to an order }
summary:
  he: הסוכן מכין הזמנה מהודעה של לקוח, ואתם מאשרים אותה בלחיצה.
  en: The agent prepares an order from a customer’s message, and you approve it with one click.
role: sales
needs: [customer, part, second_part]
leftovers: false

steps:
  - ask:
      he: >-
        קיבלתי הודעה מ{{ cast.customer.CUSTDES | short_name }}: ״היי, צריכים 40 × {{ cast.part.PARTDES }},
        וגם 12 × {{ cast.second_part.PARTDES }}״. תפתח להם הזמנה?
      en: >-
        {{ cast.customer.ECUSTDES | short_name }} wrote: “Hi, we need 40 × {{ cast.part.EPARTDES }}
        and 12 × {{ cast.second_part.EPARTDES }}.” Can you open an order?
  - caption:
      he: בהודעה אין מספר לקוח ואין מק״טים. הסוכן מוצא אותם לבד
      en: The message has no customer number and no part numbers. The agent finds them
  - call: query_records
    with:
      form: CUSTOMERS
      where: [{ field: CUSTDES, op: starts_with, value: "{{ cast.customer.CUSTDES | short_name }}" }]
      fields: [CUSTDES, ECUSTDES]
    expect: { rows.size: { gt: 0 } }
  - call: query_records
    with:
      form: LOGPART
      where: [{ field: PARTDES, op: in, values: ["{{ cast.part.PARTDES }}", "{{ cast.second_part.PARTDES }}"] }]
      fields: [PARTDES, EPARTDES]
    as: parts
    expect: { rows.size: { ge: 2 } }

  - caption:
      he: "קודם הרצת ניסיון: בודקים את ההזמנה, ועדיין לא שומרים כלום"
      en: "First a dry run: the order is checked, and nothing is saved yet"
  - call: create_record
    with:
      form: ORDERS
      values: &header { CUSTNAME: "{{ cast.customer.CUSTNAME }}" }
      subforms: &lines
        ORDERITEMS:
          - { PARTNAME: "{{ cast.part.PARTNAME }}", TQUANT: 40 }
          - { PARTNAME: "{{ cast.second_part.PARTNAME }}", TQUANT: 12 }
      dry_run: true
    expect: { status: dry_run }
  - call: create_record
    with: { form: ORDERS, values: *header, subforms: *lines, dry_run: false }
    as: proposed
    expect: { status: pending_approval }
  - caption:
      he: עכשיו תורכם. בלי אישור של אדם, שום דבר לא נכנס לפריוריטי
      en: Your turn. Nothing enters Priority until a person approves it
  - approval: "{{ proposed.write_id }}"
  - caption: ""
  - call: get_write
    with: { write_id: "{{ proposed.write_id }}" }
    as: order
    expect: { status: { in: [written, declined, expired] } }

  - when: &written order.status == "written"
    call: get_record
    with: { form: ORDERS, key: "{{ order.key }}", fields: [CDES, DETAILS, TOTPRICE, CODE], subforms: [ORDERITEMS] }
    as: saved
    expect: { record.ORDERITEMS_SUBFORM.size: 2, record.TOTPRICE: { gt: 0 } }
  - when: *written
    reply:
      he: |
        הזמנה **{{ saved.record.ORDNAME }}** נפתחה עבור {{ saved.record.CDES }}:
        {% for line in saved.record.ORDERITEMS_SUBFORM %}
        - {{ line.PDES }}: {{ line.TQUANT }} במחיר {{ line.PRICE | money: saved.record.CODE }}
        {%- endfor %}

        סה״כ **{{ saved.record.TOTPRICE | money: saved.record.CODE }}** כולל {{ cast.tax.he }}.
      en: |
        Order **{{ saved.record.ORDNAME }}** is open for {{ cast.customer.ECUSTDES }}:
        {% for line in saved.record.ORDERITEMS_SUBFORM %}{% assign part = parts.rows | find: "PARTNAME", line.PARTNAME %}
        - {{ part.EPARTDES | default: line.PDES }}: {{ line.TQUANT }} at {{ line.PRICE | money: saved.record.CODE }}
        {%- endfor %}

        That comes to **{{ saved.record.TOTPRICE | money: saved.record.CODE }}** with {{ cast.tax.en }}.
  - when: order.status == "written" and order.tagged
    caption:
      he: ההזמנה נושאת תג של הסוכן, וביומן רשום מי ביקש ומי אישר
      en: The order carries the agent’s tag, and the journal says who asked and who approved

  - when: &unwritten order.status != "written"
    reply:
      he: ההזמנה לא אושרה, ולכן לא נפתחה. בפריוריטי לא השתנה דבר.
      en: The order was not approved, so it was not opened. Nothing changed in Priority.
  - when: *unwritten
    caption:
      he: המילה האחרונה היא תמיד שלכם
      en: The last word is always yours
