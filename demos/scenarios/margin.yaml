# yaml-language-server: $schema=scenario.schema.json
version: 1
order: -1
title: { he: "לאן נעלם הרווח?", en: "Where is the margin going?" }
summary:
  he: במשפחה אחת העלות עלתה והמחיר נשאר. הסוכן מראה את זה בחשבוניות, ומכין הצעה במחיר חדש.
  en: In one family the cost rose and the price did not. The agent shows it on the invoices, and quotes a new price.
role: reader
needs: [eroding_family]
leftovers: false

steps:
  - ask:
      he: המכירות בסדר, אבל נשאר פחות כסף. איפה הרווח נשחק?
      en: Sales are fine, but less money is left. Where is the margin going?
  - call: run_report
    with: { name: margin, params: { by: family, order: largest_drop } }
    as: margins
    expect: { exact: true, "records[0].code": "{{ cast.eroding_family.FAMILYNAME }}" }
  - caption:
      he: כל שורות החשבוניות של שנתיים, מול עלות הסחורה
      en: Every invoice line of two years, against the cost of the goods
  - reply:
      he: >-
        {% assign top = margins.records[0] %}במשפחת **{{ top.name }}**. הרווח הגולמי ירד מ־{{ top.margin_year_before }}%
        ל־**{{ top.margin_percent }}%**. על מכירות של {{ top.sales | round | money: cast.currency }}, זה כ־**{{ top.margin_year_before | minus: top.margin_percent | times: top.sales | divided_by: 100000 | round | times: 1000 | money: cast.currency }}** בשנה.
      en: >-
        {% assign top = margins.records[0] %}In **{{ cast.eroding_family.EFAMILYDES }}**. The gross margin fell from {{ top.margin_year_before }}%
        to **{{ top.margin_percent }}%**. On sales of {{ top.sales | round | money: cast.currency }}, that is about
        **{{ top.margin_year_before | minus: top.margin_percent | times: top.sales | divided_by: 100000 | round | times: 1000 | money: cast.currency }}** a year.

  - caption: ""
  - ask:
      he: איך זה קרה? תן לי דוגמה.
      en: How did that happen? Give me an example.
  - call: query_records
    with:
      form: LOGPART
      where: [{ field: FAMILYNAME, op: eq, value: "{{ margins.records[0].code }}" }]
      fields: [PARTDES, EPARTDES, BASEPLPRICE, COST]
    as: parts
  - call: aggregate_records
    with:
      form: SALESINVOICEITEMS
      where:
        - { field: PARTNAME, op: in, values: "{{ parts.rows | map: 'PARTNAME' }}" }
        - &recent { field: IVDATE, op: ge, value: "{{ today | add_days: -600 }}" }
        - &own { field: CODE, op: eq, value: "{{ cast.currency }}" }
        - &sold { field: TQUANT, op: gt, value: 0 }
      group_by: [{ field: PARTNAME }, { field: CUSTNAME }]
      measures: [{ fn: count }]
      top: 1
    as: steady
    expect: { exact: true, groups.size: 1 }
  - call: query_records
    with:
      form: SALESINVOICEITEMS
      where: &steady_lines
        - { field: PARTNAME, op: eq, value: "{{ steady.groups[0].key.PARTNAME }}" }
        - { field: CUSTNAME, op: eq, value: "{{ steady.groups[0].key.CUSTNAME }}" }
        - *recent
        - *own
        - *sold
      fields: [IVNUM, IVDATE, CDES, PDES, TQUANT, PRICE, DUTYCOST]
      order_by: [{ field: IVDATE, direction: asc }]
    as: lines
    expect: { rows.size: { gt: 0 } }
  # A business with few parts sells each so often that one page does not reach the last invoice.
  - call: query_records
    with:
      form: SALESINVOICEITEMS
      where: *steady_lines
      fields: [IVNUM, IVDATE, CDES, PDES, TQUANT, PRICE, DUTYCOST]
      order_by: [{ field: IVDATE, direction: desc }]
      limit: 1
    as: latest
  - call: query_records
    with:
      form: SALESINVOICEITEMS
      where:
        - { field: PARTNAME, op: eq, value: "{{ steady.groups[0].key.PARTNAME }}" }
        - { field: IVNUM, op: in, values: ["{{ lines.rows.first.IVNUM }}", "{{ latest.rows.first.IVNUM }}"] }
      fields: [IVNUM, IVDATE, PRICE, DUTYCOST]
      order_by: [{ field: IVDATE, direction: asc }]
    expect: { rows.size: { gt: 0 } }
  - reply:
      he: |
        {% assign early = lines.rows | first %}{% assign late = latest.rows | first %}למשל {{ late.PDES }}, בחשבוניות של {{ late.CDES }}:

        | תאריך | מחיר | עלות |
        |---|---|---|
        | {{ early.IVDATE }} | {{ early.PRICE | money: cast.currency }} | {{ early.DUTYCOST | money: cast.currency }} |
        | {{ late.IVDATE }} | {{ late.PRICE | money: cast.currency }} | **{{ late.DUTYCOST | money: cast.currency }}** |
      en: |
        {% assign early = lines.rows | first %}{% assign late = latest.rows | first %}
        {%- assign part = parts.rows | find: "PARTNAME", steady.groups[0].key.PARTNAME %}Take {{ part.EPARTDES | default: late.PDES }}, as invoiced to {{ late.CDES }}:

        | Date | Price | Cost |
        |---|---|---|
        | {{ early.IVDATE }} | {{ early.PRICE | money: cast.currency }} | {{ early.DUTYCOST | money: cast.currency }} |
        | {{ late.IVDATE }} | {{ late.PRICE | money: cast.currency }} | **{{ late.DUTYCOST | money: cast.currency }}** |

  - role: sales
  - ask:
      he: תכין להם הצעת מחיר חדשה על הפריט, גבוהה ב־10%.
      en: Prepare them a new quotation for it, 10% higher.
  - call: create_record
    with:
      form: CPROF
      values: { CUSTNAME: "{{ steady.groups[0].key.CUSTNAME }}" }
      subforms:
        CPROFITEMS:
          - PARTNAME: "{{ steady.groups[0].key.PARTNAME }}"
            TQUANT: "{{ latest.rows.first.TQUANT }}"
            PRICE: "{{ latest.rows.first.PRICE | times: 1.1 | round: 2 }}"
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
        הצעת מחיר **{{ step.key.CPROFNUM }}** מוכנה כטיוטה, במחיר {{ latest.rows.first.PRICE | times: 1.1 | round: 2 | money: cast.currency }}. את המחירון עצמו רק אדם יכול לשנות.
      en: >-
        Quotation **{{ step.key.CPROFNUM }}** is ready as a draft, at {{ latest.rows.first.PRICE | times: 1.1 | round: 2 | money: cast.currency }}. Only a person can change the price list itself.
  - when: step.status != "written"
    reply:
      he: זה לא אושר, ולכן בפריוריטי לא השתנה דבר.
      en: That was not approved, so nothing changed in Priority.
  - caption:
      he: שחיקה איטית לא רואים בחשבונית אחת, רק בכולן יחד
      en: Slow erosion shows on no single invoice, only on all of them together
