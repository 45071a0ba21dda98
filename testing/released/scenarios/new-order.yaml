version: 1
order: 3
title: { he: מהודעה של לקוח להזמנה, en: From a message to an order }
summary:
  he: הסוכן מכין הזמנה מהודעה של לקוח, ואתם מאשרים אותה בלחיצה.
  en: The agent prepares an order from a customer’s message, and you approve it with one click.
role: sales

steps:
  - ask:
      he: "קיבלתי מגליל כלי עבודה: ״היי, צריכים 40 סרטי מדידה של 5 מטר ו־12 פטישי נגרים 450 גרם״. תפתח להם הזמנה?"
      en: "Galil Tools wrote: “Hi, we need 40 five-metre measuring tapes and 12 claw hammers, 450 g.” Can you open an order?"
  - caption:
      he: בהודעה אין מספר לקוח ואין מק״טים. הסוכן מוצא אותם לבד
      en: The message has no customer number and no part numbers. The agent finds them
  - call: query_records
    with:
      form: CUSTOMERS
      where: [{ field: CUSTDES, op: starts_with, value: גליל כלי עבודה }]
      fields: [CUSTDES, ECUSTDES]
    as: customers
    expect: { rows.size: 1 }
  - call: query_records
    with:
      form: LOGPART
      where: [{ field: PARTDES, op: in, values: [סרט מדידה 5 מטר, פטיש נגרים 450 גרם] }]
      fields: [PARTDES, EPARTDES]
      order_by: [{ field: PARTDES, direction: asc }]
    as: parts
    expect: { rows.size: 2 }

  - caption:
      he: "קודם הרצת ניסיון: בודקים את ההזמנה, ועדיין לא שומרים כלום"
      en: "First a dry run: the order is checked, and nothing is saved yet"
  - call: create_record
    with:
      form: ORDERS
      values: &header { CUSTNAME: "{{ customers.rows[0].CUSTNAME }}" }
      subforms: &lines
        ORDERITEMS:
          - { PARTNAME: "{{ parts.rows[0].PARTNAME }}", TQUANT: 40 }
          - { PARTNAME: "{{ parts.rows[1].PARTNAME }}", TQUANT: 12 }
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
        - {{ line.PDES }}: {{ line.TQUANT }} יח׳ במחיר {{ line.PRICE | money: saved.record.CODE }}
        {%- endfor %}

        סה״כ **{{ saved.record.TOTPRICE | money: saved.record.CODE }}** כולל מע״מ.
      en: |
        Order **{{ saved.record.ORDNAME }}** is open for {{ customers.rows[0].ECUSTDES }}:
        {% for line in saved.record.ORDERITEMS_SUBFORM %}{% assign part = parts.rows | find: "PARTNAME", line.PARTNAME %}
        - {{ part.EPARTDES | default: line.PDES }}: {{ line.TQUANT }} at {{ line.PRICE | money: saved.record.CODE }}
        {%- endfor %}

        That comes to **{{ saved.record.TOTPRICE | money: saved.record.CODE }}** with VAT.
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
