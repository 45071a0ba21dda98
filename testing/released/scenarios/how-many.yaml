version: 1
order: 2
title: { he: "כמה ספקים יש לנו, באמת?", en: "How many vendors, really?" }
summary:
  he: חיבור רגיל לפריוריטי עונה בביטחון, וטועה. התשובה שלו מול הספירה האמיתית.
  en: A plain connection to Priority answers with confidence, and is wrong. Its answer beside the true count.
role: reader

steps:
  - ask:
      he: כמה ספקים יש לנו?
      en: How many vendors do we have?
  - naive: vendors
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
    with: { form: SUPPLIERS }
    as: vendors
    expect: { exact: true, count: { gt: "{{ plain.figure }}" } }
  - compare:
      - label: { he: חיבור רגיל, en: A plain connection }
        value: "{{ plain.figure }}"
        note:
          he: "{{ vendors.count | minus: plain.figure }} ספקים נעלמו בדרך"
          en: "{{ vendors.count | minus: plain.figure }} vendors went missing"
        tone: wrong
      - label: { he: הסוכן שלנו, en: Our agent }
        value: "{{ vendors.count }}"
        note: { he: כל הרשומות נספרו, en: Every row was counted }
        tone: right
  - reply:
      he: יש לכם **{{ vendors.count }} ספקים**. זו ספירה מלאה, לא הערכה.
      en: You have **{{ vendors.count }} vendors**. That is a full count, not an estimate.
  - caption:
      he: כל תשובה כאן מדויקת, או אומרת במפורש שהיא חלקית
      en: Every answer here is exact, or says plainly that it is not
