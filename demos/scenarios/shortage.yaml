# yaml-language-server: $schema=scenario.schema.json
version: 1
order: -2
title: { he: "למה ההזמנות תקועות?", en: "Why are orders stuck?" }
summary:
  he: פריט אחד שאזל עוצר כמה הזמנות, בגלל ספק שמאחר. הסוכן מחבר בין המסכים.
  en: One part that ran out holds up several orders, behind a late vendor. The agent connects the screens.
role: reader
needs: [short_part, late_purchase_order]
leftovers: false

steps:
  - ask:
      he: לקוחות מתלוננים על איחורים. מה תוקע את ההזמנות?
      en: Customers are complaining about delays. What is holding up their orders?
  - call: run_report
    with: { name: shortages }
    as: short
    expect: { exact: true, records.size: { gt: 0 } }
  - caption:
      he: הזמנות, מלאי ורכש נמצאים בשלושה מסכים. הדוח מצליב ביניהם
      en: Orders, stock and purchasing are on three screens. The report puts them together
  - reply:
      he: >-
        {% assign part = short.records | find: "PARTNAME", cast.short_part.PARTNAME %}**{{ part.orders_waiting }} הזמנות**
        מחכות לפריט **{{ part.PARTDES }}**. דרושים {{ part.needed }}, ובמלאי יש {{ part.on_hand }}.
        הזמנת הרכש {{ part.purchase_order }} הייתה אמורה להגיע לפני **{{ part.purchase_due | days_until: today }} ימים**.
      en: >-
        {% assign part = short.records | find: "PARTNAME", cast.short_part.PARTNAME %}**{{ part.orders_waiting }} orders**
        are waiting for **{{ cast.short_part.EPARTDES }}**. They need {{ part.needed }}, and we have {{ part.on_hand }}.
        Purchase order {{ part.purchase_order }} was due **{{ part.purchase_due | days_until: today }} days** ago.

  - caption: ""
  - ask:
      he: מי הספק, ומי מחכה?
      en: Who is the vendor, and who is waiting?
  - call: get_record
    with:
      form: PORDERS
      key: { ORDNAME: "{{ cast.late_purchase_order.ORDNAME }}" }
      fields: [CDES, CURDATE, STATDES]
      subforms: [PORDERITEMS]
    as: purchase
  - call: query_records
    with:
      form: ORDISINGLE
      where:
        - { field: PARTNAME, op: eq, value: "{{ cast.short_part.PARTNAME }}" }
        - { field: TBALANCE, op: gt, value: 0 }
      fields: [ORDNAME, CDES, TBALANCE, DUEDATE]
      order_by: [{ field: DUEDATE, direction: asc }]
    as: waiting
    expect: { rows.size: { gt: 0 } }
  - reply:
      he: |
        הספק הוא **{{ purchase.record.CDES }}**. אלה מחכים הכי הרבה זמן:

        | הזמנה | לקוח | חסר |
        |---|---|---|
        {%- for line in waiting.rows limit: 4 %}
        | {{ line.ORDNAME }} | {{ line.CDES }} | {{ line.TBALANCE }} |
        {%- endfor %}
      en: |
        The vendor is **{{ purchase.record.CDES }}**. These have waited longest:

        | Order | Customer | Missing |
        |---|---|---|
        {%- for line in waiting.rows limit: 4 %}
        | {{ line.ORDNAME }} | {{ line.CDES }} | {{ line.TBALANCE }} |
        {%- endfor %}

  - role: sales
  - ask:
      he: דיברתי עם הספק, הסחורה תגיע בעוד שבוע. תעדכן את תאריך האספקה בהזמנה הראשונה.
      en: I spoke to the vendor, and the goods come in a week. Move the due date on the first order.
  - call: update_record
    with:
      parents: [{ form: ORDERS, key: { ORDNAME: "{{ waiting.rows[0].ORDNAME }}" } }]
      form: ORDERITEMS
      key: { KLINE: "{{ waiting.rows[0].KLINE }}" }
      values: { DUEDATE: "{{ today | add_days: 7 }}" }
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
        בהזמנה {{ waiting.rows[0].ORDNAME }}, תאריך האספקה של הפריט הוא עכשיו **{{ step.record.DUEDATE }}**. כדאי לעדכן גם את הלקוח.
      en: >-
        On order {{ waiting.rows[0].ORDNAME }} the part is now due on **{{ step.record.DUEDATE }}**. The customer should hear it from you.
  - when: step.status != "written"
    reply:
      he: זה לא אושר, ולכן בפריוריטי לא השתנה דבר.
      en: That was not approved, so nothing changed in Priority.
  - caption:
      he: מתלונה של לקוח ועד הסיבה, בשתי שאלות
      en: From a complaint to its cause, in two questions
