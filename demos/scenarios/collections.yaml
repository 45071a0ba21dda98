# yaml-language-server: $schema=scenario.schema.json
version: 1
order: -4
title: { he: "מי חייב לנו?", en: "Who owes us?" }
summary:
  he: מהשאלה אל החייב הגדול, אל החשבוניות שלא שולמו, ואל עצירת אשראי שאתם מאשרים.
  en: From one question to the largest debtor, their unpaid invoices, and a credit hold that you approve.
role: reader
needs: [debtor]
leftovers: false

steps:
  - ask:
      he: מי חייב לנו הכי הרבה, וכמה זמן?
      en: Who owes us most, and for how long?
  - call: run_report
    with: { name: aging, params: { top: 5 } }
    as: debts
    expect: { exact: true, "records[0].overdue": { gt: 0 } }
  - caption:
      he: כל החשבוניות הפתוחות נקראו. את החשבון עושה התוכנה, לא המודל
      en: Every open invoice was read. The software does the sums, not the model
  - call: get_record
    with:
      {
        form: CUSTOMERS,
        key: &debtor { CUSTNAME: "{{ debts.records[0].CUSTNAME }}" },
        fields: [CUSTDES, ECUSTDES, MAX_CREDIT],
      }
    as: card
  - reply:
      he: |
        {% assign top = debts.records[0] %}הלקוחות חייבים לנו {{ debts.totals.total | round | money: cast.currency }}. החוב הגדול ביותר הוא של **{{ top.CUSTDES }}: {{ top.total | round | money: cast.currency }}**.

        מזה {{ top.overdue | round | money: cast.currency }} בפיגור, עד **{{ top.most_days_overdue }} ימים**.
        {%- if top.total > card.record.MAX_CREDIT %} תקרת האשראי שלו היא רק {{ card.record.MAX_CREDIT | round | money: cast.currency }}.{% endif %}
      en: |
        {% assign top = debts.records[0] %}Customers owe us {{ debts.totals.total | round | money: cast.currency }}. The largest debtor is **{{ card.record.ECUSTDES | default: top.CUSTDES }}, with {{ top.total | round | money: cast.currency }}**.

        Of that, {{ top.overdue | round | money: cast.currency }} is overdue, by up to **{{ top.most_days_overdue }} days**.
        {%- if top.total > card.record.MAX_CREDIT %} Their credit limit is only {{ card.record.MAX_CREDIT | round | money: cast.currency }}.{% endif %}

  - caption: ""
  - ask:
      he: תראה לי את החשבוניות.
      en: Show me the invoices.
  - call: query_records
    with:
      form: OBLIGO
      where: [{ field: CUSTNAME, op: eq, value: "{{ card.record.CUSTNAME }}" }]
      fields: [CUSTDES, ACC_DEBIT, MAX_CREDIT]
    as: account
    expect: { "rows[0].ACC_DEBIT": "{{ debts.records[0].total }}" }
  - call: query_records
    with:
      parents: [{ form: OBLIGO, key: { CUST: "{{ account.rows[0].CUST }}" } }]
      form: OBLIGO_FNCITEMS
      where: [{ field: FNCDATE, op: lt, value: "{{ today }}" }, { field: SUM1, op: gt, value: 0 }]
      fields: [IVNUM, FNCDATE, SUM1]
      order_by: [{ field: FNCDATE, direction: asc }]
    as: unpaid
    expect: { rows.size: { gt: 0 } }
  - reply:
      he: |
        אלה הוותיקות ביותר:

        | חשבונית | סכום | ימי פיגור |
        |---|---|---|
        {%- for invoice in unpaid.rows limit: 4 %}
        | {{ invoice.IVNUM }} | {{ invoice.SUM1 | round | money: cast.currency }} | {{ invoice.FNCDATE | days_until: today }} |
        {%- endfor %}
      en: |
        These are the oldest:

        | Invoice | Amount | Days overdue |
        |---|---|---|
        {%- for invoice in unpaid.rows limit: 4 %}
        | {{ invoice.IVNUM }} | {{ invoice.SUM1 | round | money: cast.currency }} | {{ invoice.FNCDATE | days_until: today }} |
        {%- endfor %}

  - role: sales
  - ask:
      he: תרשום בכרטיס שלו שלא מספקים לו עד שישלם.
      en: Note on their card that we ship nothing until they pay.
  - call: update_record
    with:
      form: CUSTOMERS
      key: *debtor
      values:
        CUSTREMARK: { he: לא לספק עד להסדרת החוב, en: "Credit hold: do not ship until paid" }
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
        ההערה נרשמה בכרטיס הלקוח. כדאי להתחיל את שיחת הגבייה בחשבונית **{{ unpaid.rows[0].IVNUM }}**.
      en: >-
        The note is on their card. I would open the collection call with invoice **{{ unpaid.rows[0].IVNUM }}**.
  - when: step.status != "written"
    reply:
      he: זה לא אושר, ולכן בפריוריטי לא השתנה דבר.
      en: That was not approved, so nothing changed in Priority.
  - caption:
      he: משאלה אחת ועד צעד בגבייה, בלי לפתוח אקסל
      en: From one question to a step in collections, with no spreadsheet
