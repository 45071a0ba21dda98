version: 1
order: 5
title: { he: מה שסוכן לא נוגע בו, en: What no agent may touch }
summary:
  he: שער הדולר וסגירת החודש חסומים גם לסוכן עם ההרשאות הרחבות ביותר. הבקשות עוברות לאדם.
  en: The dollar rate and the month’s close are barred even to the most trusted agent. The requests go to a person.
role: automation

steps:
  - caption:
      he: "זה הסוכן עם ההרשאות הרחבות ביותר: הוא כותב בלי לבקש אישור"
      en: "This is the most trusted agent: it writes without asking for approval"
  - ask:
      he: הדולר עלה. תעדכן את השער ל־3.90.
      en: The dollar went up. Change the rate to 3.90.
  - call: update_record
    with: { form: CURRENCIES, key: &dollar { CODE: USD }, values: { EXCH: 3.9 }, dry_run: false }
    expect: { error.kind: protected }
  - caption:
      he: השער משפיע על כל החברה, ולכן אף סוכן לא יכול לשנות אותו
      en: The rate affects the whole company, so no agent can change it
  - call: get_record
    with: { form: CURRENCIES, key: *dollar, fields: [EXCH] }
    as: dollar
    expect: { record.EXCH: { ne: 3.9 } }
  - call: request_change
    with:
      form: CURRENCIES
      summary:
        he: לעדכן את שער הדולר מ־{{ dollar.record.EXCH }} ל־3.90
        en: Change the dollar rate from {{ dollar.record.EXCH }} to 3.90
    as: rate
    expect: { status: waiting_for_person }
  - reply:
      he: >-
        שערי מטבע מוגנים, ולכן השער נשאר **{{ dollar.record.EXCH | money: "ILS" }}**. השארתי בקשה לטיפול של אדם (מס׳ {{ rate.request_id }}).
      en: >-
        Exchange rates are protected, so the rate stays at **{{ dollar.record.EXCH | money: "ILS" }}**.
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
