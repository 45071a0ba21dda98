# yaml-language-server: $schema=scenario.schema.json
version: 1
order: 2
title: { he: "כמה יש לנו, באמת?", en: "How many, really?" }
summary:
  he: חיבור רגיל לפריוריטי עונה בביטחון, וטועה. התשובה שלו מול הספירה האמיתית.
  en: A plain connection to Priority answers with confidence, and is wrong. Its answer beside the true count.
role: reader
leftovers: false

steps:
  - ask:
      he: כמה {{ cast.long_list.he }} יש לנו?
      en: How many {{ cast.long_list.en }} do we have?
  - naive: count
    with: &list { form: "{{ cast.long_list.form }}" }
    as: plain
    expect: { status: 200, figure: { gt: 0 } }
  - caption:
      he: "חיבור רגיל שולח בקשה אחת ועונה מיד: {{ plain.figure }}. מספר עגול מדי, לא?"
      en: "A plain connection sends one request and answers at once: {{ plain.figure }}. Rather round, isn’t it?"
  - pause: 1
  - caption:
      he: פריוריטי קטעה את הרשימה, בלי שגיאה ובלי אזהרה. הסוכן שלנו ממשיך לספור עד הסוף
      en: Priority cut the list short, with no error and no warning. Our agent keeps counting to the end
  - call: count_records
    with: *list
    as: all
    expect: { exact: true, count: { gt: "{{ plain.figure }}" } }
  - compare:
      - label: { he: חיבור רגיל, en: A plain connection }
        value: "{{ plain.figure }}"
        note:
          he: "{{ all.count | minus: plain.figure }} {{ cast.long_list.he }} נעלמו בדרך"
          en: "{{ all.count | minus: plain.figure }} {{ cast.long_list.en }} went missing"
        tone: wrong
      - label: { he: הסוכן שלנו, en: Our agent }
        value: "{{ all.count }}"
        note: { he: כל הרשומות נספרו, en: Every row was counted }
        tone: right
  - reply:
      he: יש לכם **{{ all.count }} {{ cast.long_list.he }}**. זו ספירה מלאה, לא הערכה.
      en: You have **{{ all.count }} {{ cast.long_list.en }}**. That is a full count, not an estimate.
  - caption:
      he: כל תשובה כאן מדויקת, או אומרת במפורש שהיא חלקית
      en: Every answer here is exact, or says plainly that it is not
