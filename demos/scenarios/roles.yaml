# yaml-language-server: $schema=scenario.schema.json
version: 1
order: 6
title: { he: "בקשה אחת, שלושה תפקידים", en: "One request, three roles" }
summary:
  he: אותה בקשה נחסמת, ממתינה לאישור או מתבצעת מיד. אתם מחליטים כמה לסמוך על הסוכן.
  en: The same request is blocked, waits for approval or goes straight through. You decide how far to trust the agent.
role: reader
needs: [draft_order]
leftovers: false

steps:
  - ask: &request
      he: תדחה בשבוע את האספקה בטיוטה של {{ cast.customer.CUSTDES | short_name }}.
      en: Put off the delivery on the draft order for {{ cast.customer.ECUSTDES | short_name }} by a week.
  - caption:
      he: "ביום הראשון, בתפקיד ״קריאה בלבד״, הסוכן רק מסתכל"
      en: "On day one the agent only reads: the reader role"
  - call: query_records
    with:
      form: ORDERS
      where:
        - { field: CDES, op: eq, value: "{{ cast.customer.CUSTDES }}" }
        - { field: ORDSTATUSDES, op: eq, value: "{{ cast.status.draft }}" }
      fields: [CDES, DUEDATE]
      order_by: [{ field: ORDNAME, direction: asc }]
    as: drafts
    expect: { rows.size: { gt: 0 } }
  - call: update_record
    with: &postpone
      form: ORDERS
      key: &order { ORDNAME: "{{ drafts.rows[0].ORDNAME }}" }
      values: { DUEDATE: "{{ drafts.rows[0].DUEDATE | add_days: 7 }}" }
      dry_run: false
    expect: { error.kind: not_allowed }
  - reply:
      he: מצאתי את הזמנה {{ drafts.rows[0].ORDNAME }}, אבל מותר לי רק לקרוא. האספקה נשארת ב־**{{ drafts.rows[0].DUEDATE }}**.
      en: I found order {{ drafts.rows[0].ORDNAME }}, but I may only read. It is still due on **{{ drafts.rows[0].DUEDATE }}**.

  - role: sales
  - caption:
      he: "כשנבנה אמון עוברים לתפקיד ״מכירות״: הסוכן מציע, ואדם מאשר"
      en: "As trust grows, the sales role: the agent proposes, and a person approves"
  - ask: *request
  - call: update_record
    with: *postpone
    as: proposed
    expect: { status: pending_approval }
  - pause: 2
  - approval: "{{ proposed.write_id }}"
    answer: approve
  - call: get_record
    with: { form: ORDERS, key: *order, fields: [DUEDATE] }
    as: approved
  - reply:
      he: >-
        {% if approved.record.DUEDATE == drafts.rows[0].DUEDATE %}השינוי לא אושר, והאספקה נשארת ב־
        {%- else %}השינוי אושר, והאספקה נדחתה ל־{% endif %}**{{ approved.record.DUEDATE }}**.
      en: >-
        {% if approved.record.DUEDATE == drafts.rows[0].DUEDATE %}The change was not approved, so it is still due on
        {%- else %}The change was approved, and it is now due on{% endif %} **{{ approved.record.DUEDATE }}**.

  - role: automation
  - caption:
      he: "ולמשימות שגרה, התפקיד ״אוטומציה״: בלי לחכות לאף אחד"
      en: "And for routine work, the automation role: no waiting for anyone"
  - ask: *request
  - call: update_record
    with:
      form: ORDERS
      key: *order
      values: { DUEDATE: "{{ approved.record.DUEDATE | add_days: 7 }}" }
      dry_run: false
    as: written
    expect: { status: written, record.DUEDATE: { gt: "{{ approved.record.DUEDATE }}" } }
  - reply:
      he: בוצע. תאריך האספקה עכשיו **{{ written.record.DUEDATE }}**.
      en: Done. It is now due on **{{ written.record.DUEDATE }}**.
  - caption:
      he: אותו סוכן ואותה בקשה. מה מותר לו, אתם קובעים
      en: The same agent and the same request. What it may do is up to you
