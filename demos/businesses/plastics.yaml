# yaml-language-server: $schema=business.schema.json
# An invented Israeli factory that moulds packaging. It makes what it sells, by bills of materials and work orders.
version: 1
name: תבור תעשיות פלסטיק בע"מ
domain: tavor-plastics.example
country: IL

sales:
  orders_per_year: 900
  order_value: 19000
  most_lines: 4
  delivery_days: 12
  growth_percent: 6
  seasons: [0.9, 1, 1.15, 1.05, 1.2, 1.15, 1.05, 0.9, 0.85, 0.9, 1, 0.9]
  order_details: [משיכה מהזמנת מסגרת, הזמנה חודשית, על משטחי עץ, דחוף, לפי דוגמה מאושרת]

sites:
  - { code: Main, name: [המפעל, Factory], warehouse: [מחסן המפעל, Factory warehouse], address: התעשייה 5, town: עפולה }
  - {
      code: Cntr,
      name: [סניף מרכז, Central branch],
      warehouse: [מחסן מרכז, Central warehouse],
      address: המסגר 17,
      town: לוד,
    }

families:
  - name: [פולימרים, Resins]
    prefix: R-
    sold: false
    vendor_trade: [פולימרים, Polymers]
    products:
      - { name: [פוליפרופילן להזרקה, "Polypropylene, injection grade"], unit: ק"ג, price: 5.4 }
      - { name: [פוליאתילן HDPE לניפוח, "HDPE, blow grade"], unit: ק"ג, price: 5.9 }
      - { name: [PET לבקבוקים, "PET, bottle grade"], unit: ק"ג, price: 4.8 }
      - { name: [פוליפרופילן ממוחזר, Recycled polypropylene], unit: ק"ג, price: 3.3 }
  - name: [צבעים ותוספים, Colours and additives]
    prefix: R-
    sold: false
    vendor_trade: [צבעים ותוספים, Additives]
    products:
      - { name: [תרכיז צבע לבן, White masterbatch], unit: ק"ג, price: 14 }
      - { name: [תרכיז צבע שחור, Black masterbatch], unit: ק"ג, price: 9.5 }
      - { name: [תרכיז צבע כחול, Blue masterbatch], unit: ק"ג, price: 22 }
      - {
          name: [תרכיז ירוק עם מייצב UV, Green masterbatch with UV stabiliser],
          unit: ק"ג,
          price: 31,
          story: missing_component,
        }
  - name: [רכיבים, Components]
    prefix: R-
    sold: false
    vendor_trade: [מוצרי מתכת, Metal Products]
    products:
      - { name: [ידית מתכת לדלי, Metal pail handle], price: 0.42 }
      - { name: [אטם לפקק, Cap liner], price: 0.04 }
      - { name: [גלגל 200 מ"מ, Wheel 200 mm], price: 8.5 }
      - { name: [ציר פלדה לפח, Steel bin axle], price: 7.2 }
  - name: [דליים, Pails]
    cost_percent: 76
    story: eroding_family
    products:
      - {
          name: [דלי לבן % ליטר, White pail % L],
          sizes: [5, 10, 18],
          price: [3.6, 5.9, 9.4],
          components: { R-100: 0.21, R-200: 0.004, R-300: 1 },
        }
      - {
          name: [דלי שחור % ליטר, Black pail % L],
          sizes: [10, 18],
          price: [4.8, 7.6],
          components: { R-103: 0.4, R-201: 0.008, R-300: 1 },
        }
      - {
          name: [מכסה לדלי % ליטר, Lid for a % L pail],
          sizes: [5, 10, 18],
          price: [0.95, 1.45, 2.1],
          components: { R-100: 0.06, R-200: 0.001 },
        }
  - name: [בקבוקים וג'ריקנים, Bottles and jerrycans]
    cost_percent: 66
    exported: true
    products:
      - {
          name: [בקבוק HDPE לבן % מ"ל, White HDPE bottle % ml],
          sizes: [250, 500, 750, 1000],
          price: [0.52, 0.74, 0.92, 1.1],
          components: { R-101: 0.026, R-200: 0.001 },
        }
      - {
          name: [בקבוק PET שקוף % מ"ל, Clear PET bottle % ml],
          sizes: [330, 500, 1000, 1500],
          price: [0.42, 0.52, 0.76, 0.94],
          components: { R-102: 0.021 },
        }
      - {
          name: [ג'ריקן לבן % ליטר, White jerrycan % L],
          sizes: [4, 5, 10],
          price: [3.1, 3.7, 7.2],
          components: { R-101: 0.16, R-200: 0.003 },
        }
      - {
          name: [ג'ריקן כחול % ליטר, Blue jerrycan % L],
          sizes: [20, 25, 30],
          price: [15.5, 18.5, 22],
          components: { R-101: 0.95, R-202: 0.019 },
          story: second_part,
        }
  - name: [פקקים ומכסים, Caps]
    cost_percent: 58
    products:
      - {
          name: [פקק הברגה % מ"מ, Screw cap % mm],
          sizes: [28, 38, 45, 60],
          price: [0.16, 0.24, 0.34, 0.58],
          components: { R-100: 0.003, R-301: 1 },
        }
      - {
          name: [פקק בטיחות % מ"מ, Child-resistant cap % mm],
          sizes: [28, 38],
          price: [0.32, 0.45],
          components: { R-100: 0.007, R-301: 1 },
        }
  - name: [ארגזים ומשטחים, Crates and pallets]
    cost_percent: 64
    exported: true
    products:
      - {
          name: [ארגז אחסון % ליטר, Storage crate % L],
          sizes: [30, 45, 60],
          price: [26, 35, 46],
          cost: 16.5,
          components: { R-100: 1.55, R-202: 0.03 },
          story: part,
        }
      - {
          name: [ארגז קטיף ירוק % ליטר, Green harvest crate % L],
          sizes: [25, 40],
          price: [21, 29],
          components: { R-100: 1.3, R-203: 0.04 },
        }
      - {
          name: [משטח פלסטיק %, Plastic pallet %],
          sizes: [80x120, 100x120],
          price: [92, 118],
          components: { R-103: 11.5, R-201: 0.2 },
        }
      - {
          name: [פח אשפה % ליטר, Wheelie bin % L],
          sizes: [120, 240, 360],
          price: [128, 178, 255],
          components: { R-101: 7.5, R-201: 0.15, R-302: 2, R-303: 1 },
        }
  - name: [עציצים, Plant pots]
    cost_percent: 60
    products:
      - {
          name: [עציץ למשתלה % ליטר, Nursery pot % L],
          sizes: [1, 3, 7, 10, 25],
          price: [0.38, 0.85, 1.9, 2.6, 7.4],
          components: { R-103: 0.03, R-201: 0.001 },
        }
  - name: [אביזרים קנויים, Bought-in accessories]
    cost_percent: 68
    vendor_trade: [אביזרי אריזה, Closures]
    products:
      - { name: [מתז הדק % מ"מ, Trigger sprayer % mm], sizes: [28], price: 1.35, story: short_part }
      - { name: [משאבת מינון % מ"מ, Dosing pump % mm], sizes: [28, 38], price: [1.15, 3.4] }
      - { name: [ברז לג'ריקן % מ"מ, Jerrycan tap % mm], sizes: [45, 60], price: [4.2, 5.6] }
      - { name: [משאבה לאלכוג'ל % מ"מ, Hand sanitiser pump % mm], sizes: [24], price: 1.6, story: dead_part }

invented_customers:
  count: 260
  groups:
    - name: [תעשייה, Industry]
      buys: [דליים, בקבוקים וג'ריקנים, פקקים ומכסים, ארגזים ומשטחים, אביזרים קנויים]
      trades:
        [[חומרי ניקוי, Detergents], [צבעים, Paints], [כימיקלים, Chemicals], [קוסמטיקה, Cosmetics], [דשנים, Fertilisers]]
    - name: [חקלאות, Farming]
      buys: [ארגזים ומשטחים, עציצים, דליים]
      trades: [[משתלות, Nurseries], [שיווק תוצרת חקלאית, Produce]]
    - name: [מפיצים, Distributors]
      trades: [[אריזות, Packaging], [ציוד לוגיסטי, Logistics Supply]]
  named:
    - { row: 1, name: [זוהר תעשיות ניקוי בע"מ, Zohar Cleaning Industries] }
    - { row: 2, name: [צבעי הנגב בע"מ, Negev Paints], story: debtor }
    - { row: 3, name: [דשני העמק בע"מ, Valley Fertilisers], story: quiet_customer }
    - { row: 4, name: [בית אריזה עמק החולה, Hula Valley Packing House] }
    - { row: 5, name: [סלטי השרון בע"מ, Sharon Salads] }
    - { row: 6, name: [משתלות השפלה בע"מ, Shfela Nurseries] }
    - { row: 7, name: [איטום וציפוי מפרץ בע"מ, Bay Coatings] }
    - { row: 23, name: [גליל חומרי ניקוי בע"מ, Galil Detergents], town: כרמיאל, story: customer }
    - { row: 31, name: Limassol Agro Pack, town: Limassol, abroad: { country: קפריסין, code: CY, dial: "+357" } }
    - { row: 58, name: Thessaly Growers, town: Larissa, abroad: { country: יוון, code: GR, dial: "+30" } }

invented_vendors:
  count: 58
  groups:
    - name: [חומרי גלם ורכיבים, Materials and components]
      trades: [[פולימרים, Polymers], [צבעים ותוספים, Additives], [מוצרי מתכת, Metal Products], [אביזרי אריזה, Closures]]
    - name: [נותני שרות, Service providers]
      trades: [[תבניות, Moulds], [הובלות, Haulage], [חשמל ובקרה, Controls], [מלגזות, Forklifts]]
