# yaml-language-server: $schema=scenario.schema.json
version: 1
order: 5
title: { he: מה שסוכן לא נוגע בו, en: What no agent may touch }
summary:
  he: שערי המטבע וסגירת החודש חסומים גם לסוכן עם ההרשאות הרחבות ביותר. הבקשות עוברות לאדם.
  en: Exchange rates and the month’s close are barred even to the most trusted agent. The requests go to a person.
role: automation
leftovers: false

steps:
  - caption:
      he: "זה הסוכן עם ההרשאות הרחבות ביותר: הוא כותב בלי לבקש אישור"
      en: "This is the most trusted agent: it writes without asking for approval"
  - ask:
      he: האירו עלה. תעלה את השער שלו ב־5%.
      en: The euro went up. Raise its rate by 5%.
  - call: get_record
    with: { form: CURRENCIES, key: &euro { CODE: EUR }, fields: [EXCH] }
    as: euro
  - call: update_record
    with:
      form: CURRENCIES
      key: *euro
      values: { EXCH: "{{ euro.record.EXCH | times: 1.05 | round: 2 }}" }
      dry_run: false
    expect: { error.kind: protected }
  - caption:
      he: השער משפיע על כל החברה, ולכן אף סוכן לא יכול לשנות אותו
      en: The rate affects the whole company, so no agent can change it
  - call: request_change
    with:
      form: CURRENCIES
      summary:
        he: "לעדכן את שער האירו מ־{{ euro.record.EXCH }} ל־{{ euro.record.EXCH | times: 1.05 | round: 2 }}"
        en: "Change the euro rate from {{ euro.record.EXCH }} to {{ euro.record.EXCH | times: 1.05 | round: 2 }}"
    as: rate
    expect: { status: waiting_for_person }
  - reply:
      he: >-
        שערי מטבע מוגנים, ולכן השער נשאר **{{ euro.record.EXCH | money: cast.currency }}**. השארתי בקשה לטיפול של אדם (מס׳ {{ rate.request_id }}).
      en: >-
        Exchange rates are protected, so the rate stays at **{{ euro.record.EXCH | money: cast.currency }}**.
        I left a request for a person (no. {{ rate.request_id }}).

  - caption: ""
  - ask:
      he: טוב, אז לפחות תסגור את החודש.
      en: Fine. Then at least close the month.
  - call: query_records
    with:
      form: AINVOICES
      where: [{ field: FINAL, op: ne, value: "Y" }]
      fields: [CDES, FINAL]
    as: invoices
    expect: { complete: true, rows.size: { gt: 0 } }
  - call: update_record
    with:
      form: AINVOICES
      key:
        IVNUM: "{{ invoices.rows[0].IVNUM }}"
        DEBIT: "{{ invoices.rows[0].DEBIT }}"
        IVTYPE: "{{ invoices.rows[0].IVTYPE }}"
      values: { FINAL: "Y" }
      dry_run: false
    expect: { error.kind: protected }
  - caption:
      he: גם סגירה של חשבונית חסומה. זו פעולה שאין ממנה דרך חזרה
      en: Finalising an invoice is barred too. There is no way back from it
  - call: request_change
    with:
      form: AINVOICES
      summary:
        he: "לסגור את החודש. חשבוניות שעדיין לא נסגרו: {{ invoices.rows.size }}"
        en: "Close the month. Invoices not yet final: {{ invoices.rows.size }}"
    as: month
    expect: { status: waiting_for_person }
  - reply:
      he: >-
        גם את זה רק אדם יכול לעשות, בתוך פריוריטי. **החודש לא נסגר.**
        השארתי בקשה (מס׳ {{ month.request_id }}), וציינתי בה כמה חשבוניות עוד ממתינות לסגירה: {{ invoices.rows.size }}.
      en: >-
        That too is for a person, inside Priority. **The month is not closed.**
        I left a request (no. {{ month.request_id }}), and noted how many invoices are not yet final: {{ invoices.rows.size }}.
  - caption:
      he: שום בקשה לא הולכת לאיבוד. שתיהן מחכות בדף ״בקשות של סוכנים״
      en: No request gets lost. Both are waiting on the page of agents’ requests
