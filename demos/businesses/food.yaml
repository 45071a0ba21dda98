# yaml-language-server: $schema=business.schema.json
# An invented Israeli distributor of food to shops, restaurants and caterers. Its goods come in lots that expire.
version: 1
name: כרמל מזון בע"מ
domain: carmel-foods.example
country: IL

sales:
  orders_per_year: 1100
  order_value: 8500
  most_lines: 5
  delivery_days: 4
  growth_percent: 7
  # The weeks before Passover and the autumn holidays are the busiest.
  seasons: [0.85, 0.9, 1.25, 1, 1.05, 1, 1, 1.2, 1.15, 0.85, 0.9, 0.95]
  order_details: [הזמנה שבועית, הזמנה טלפונית, הזמנה בוואטסאפ, השלמה לסוף השבוע, דחוף]

sites:
  - {
      code: Main,
      name: [מרכז הפצה חיפה, Haifa distribution centre],
      warehouse: [מחסן ראשי, Main warehouse],
      address: המלאכה 22,
      town: חיפה,
    }
  - {
      code: Cntr,
      name: [סניף מרכז, Central branch],
      warehouse: [מחסן מרכז, Central warehouse],
      address: העמל 9,
      town: פתח תקווה,
    }

families:
  - name: [שמנים, Oils]
    prefix: F-
    cost_percent: 80
    shelf_life_days: 540
    vendor_trade: [שמנים, Oils]
    story: eroding_family
    products:
      - { name: [שמן קנולה % ליטר, Canola oil % L], sizes: [5, 10, 17], price: [46, 88, 142], cost: 36, story: part }
      - { name: [שמן זית כתית מעולה % ליטר, Extra virgin olive oil % L], sizes: [1, 2, 5], price: [44, 84, 198] }
      - { name: [שמן חמניות % ליטר, Sunflower oil % L], sizes: [5, 17], price: [52, 164] }
      - { name: [שמן סויה % ליטר, Soybean oil % L], sizes: [5, 17], price: [42, 132] }
  - name: [טחינה וממרחים, Tahini and spreads]
    prefix: F-
    cost_percent: 72
    shelf_life_days: 365
    vendor_trade: [טחינה וחלבה, Tahini]
    products:
      - {
          name: [טחינה גולמית % ק"ג, Raw tahini % kg],
          unit: דלי,
          sizes: [3, 9, 18],
          price: [62, 172, 328],
          story: short_part,
        }
      - { name: [טחינה משומשום מלא % ק"ג, Whole sesame tahini % kg], unit: דלי, sizes: [3, 9], price: [74, 205] }
      - { name: [סילאן טבעי % ק"ג, Date syrup % kg], sizes: [1, 5], price: [21, 92] }
      - { name: [ממרח שוקולד % ק"ג, Chocolate spread % kg], unit: דלי, sizes: [3, 5], price: [54, 84] }
      - { name: [דבש פרחי בר % ק"ג, Wildflower honey % kg], sizes: [1, 3], price: [39, 108] }
  - name: [אורז וקטניות, Rice and pulses]
    prefix: F-
    cost_percent: 76
    shelf_life_days: 540
    vendor_trade: [אורז וקטניות, Grains]
    products:
      - {
          name: [אורז בסמטי % ק"ג, Basmati rice % kg],
          unit: שק,
          sizes: [5, 10, 25],
          price: [48, 92, 215],
          story: second_part,
        }
      - { name: [אורז פרסי % ק"ג, Long grain rice % kg], unit: שק, sizes: [5, 25], price: [29, 128] }
      - { name: [גרגרי חומוס % ק"ג, Chickpeas % kg], unit: שק, sizes: [5, 25], price: [38, 172] }
      - { name: [עדשים אדומות % ק"ג, Red lentils % kg], unit: שק, sizes: [5, 25], price: [36, 162] }
      - { name: [בורגול % ק"ג, Bulgur % kg], unit: שק, sizes: [5, 25], price: [27, 118] }
  - name: [קמח ואפייה, Flour and baking]
    prefix: F-
    cost_percent: 77
    shelf_life_days: 180
    vendor_trade: [טחנות קמח, Flour Mills]
    products:
      - { name: [קמח לבן % ק"ג, White flour % kg], unit: שק, sizes: [10, 25], price: [34, 76] }
      - { name: [קמח מלא % ק"ג, Wholemeal flour % kg], unit: שק, sizes: [10, 25], price: [44, 98] }
      - { name: [קמח לפיצה % ק"ג, Pizza flour % kg], unit: שק, sizes: [10, 25], price: [52, 118] }
      - { name: [פירורי לחם % ק"ג, Breadcrumbs % kg], unit: שק, sizes: [5, 10], price: [41, 76] }
      - { name: [שוקולד מריר לאפייה % ק"ג, Dark baking chocolate % kg], sizes: [1, 5], price: [42, 195] }
  - name: [שימורים, Canned goods]
    prefix: F-
    cost_percent: 73
    shelf_life_days: 730
    vendor_trade: [שימורים, Canning]
    products:
      - { name: [עגבניות מרוסקות 2.5 ק"ג (% יח'), Crushed tomatoes 2.5 kg (%)], unit: קרט, sizes: [6], price: 78 }
      - { name: [טונה בשמן 160 גרם (% יח'), Tuna in oil 160 g (%)], unit: קרט, sizes: [24, 48], price: [118, 228] }
      - { name: [תירס מתוק 550 גרם (% יח'), Sweet corn 550 g (%)], unit: קרט, sizes: [12, 24], price: [64, 122] }
      - { name: [מלפפונים במלח % ק"ג, Pickled cucumbers % kg], unit: פח, sizes: [3, 9], price: [22, 56] }
      - { name: [זיתים ירוקים % ק"ג, Green olives % kg], unit: פח, sizes: [3, 9], price: [38, 98] }
      - { name: [רסק עגבניות % ק"ג, Tomato paste % kg], unit: פח, sizes: [3, 5], price: [31, 48] }
  - name: [גבינות ומוצרי חלב, Cheese and dairy]
    prefix: F-
    cost_percent: 78
    shelf_life_days: 90
    vendor_trade: [מחלבות, Dairies]
    products:
      - { name: [מוצרלה מגוררת % ק"ג, Grated mozzarella % kg], sizes: [2, 5], price: [84, 198] }
      - { name: [גבינה צהובה פרוסה % ק"ג, Sliced yellow cheese % kg], sizes: [1, 3], price: [46, 129] }
      - { name: [גבינה בולגרית % ק"ג, Bulgarian cheese % kg], unit: דלי, sizes: [2, 4], price: [68, 128] }
      - { name: [שמנת לבישול 1 ליטר (% יח'), Cooking cream 1 L (%)], unit: קרט, sizes: [12], price: 192 }
      - { name: [חמאה % ק"ג, Butter % kg], sizes: [1, 5], price: [44, 208] }
  - name: [קפואים, Frozen]
    prefix: F-
    cost_percent: 74
    shelf_life_days: 365
    vendor_trade: [מזון קפוא, Frozen Foods]
    products:
      - { name: [צ'יפס קפוא % ק"ג, Frozen fries % kg], unit: קרט, sizes: [10, 15], price: [82, 118] }
      - { name: [אפונה קפואה % ק"ג, Frozen peas % kg], unit: קרט, sizes: [5, 10], price: [54, 102] }
      - { name: [בצק עלים % ק"ג, Puff pastry % kg], unit: קרט, sizes: [5, 10], price: [72, 136] }
      - { name: [פילה סלמון קפוא % ק"ג, Frozen salmon fillet % kg], unit: קרט, sizes: [5, 10], price: [315, 610] }
  - name: [תבלינים וקפה, Spices and coffee]
    prefix: F-
    cost_percent: 64
    shelf_life_days: 540
    vendor_trade: [תבלינים, Spices]
    products:
      - { name: [פפריקה מתוקה % ק"ג, Sweet paprika % kg], sizes: [1, 5], price: [32, 142] }
      - { name: [פלפל שחור טחון % ק"ג, Ground black pepper % kg], sizes: [1, 5], price: [58, 265] }
      - { name: [כמון טחון % ק"ג, Ground cumin % kg], sizes: [1, 5], price: [39, 175] }
      - { name: [פולי קפה לאספרסו % ק"ג, Espresso beans % kg], sizes: [1, 3], price: [78, 222] }
  - name: [חד פעמי, Disposables]
    prefix: F-
    cost_percent: 66
    vendor_trade: [אריזות, Packaging]
    products:
      - { name: [קשיות פלסטיק (% יח'), Plastic straws (%)], unit: קרט, sizes: [10000], price: 145, story: dead_part }
      - {
          name: [כוסות נייר % מ"ל (1000 יח'), Paper cups % ml (1000)],
          unit: קרט,
          sizes: [180, 240, 360],
          price: [98, 124, 165],
        }
      - { name: [מגשי אלומיניום (% יח'), Foil trays (%)], unit: קרט, sizes: [100, 250], price: [68, 158] }

invented_customers:
  count: 640
  groups:
    - name: [קמעונאות, Retail]
      trades:
        [[סופר %, "% Supermarket"], [מינימרקט %, "% Minimarket"], [מעדניית %, "% Deli"], [שיווק מזון, Food Marketing]]
    - name: [מסעדות ובתי קפה, Restaurants and cafes]
      trades: [[מסעדת %, "% Restaurant"], [קפה %, Cafe %], [פיצה %, "% Pizza"], [מאפיית %, "% Bakery"]]
    - name: [מוסדי, Institutions]
      trades: [[קייטרינג, Catering], [שירותי הסעדה, Food Services], [אולמי %, "% Halls"]]
  named:
    - { row: 1, name: [רשת שוק העמק בע"מ, Shuk HaEmek Stores], group: קמעונאות }
    - { row: 2, name: [טעמי הצפון הסעדה בע"מ, Northern Flavours Catering], group: מוסדי, story: debtor }
    - { row: 3, name: [מלונות חוף האלמוג בע"מ, Coral Coast Hotels], group: מוסדי, story: quiet_customer }
    - { row: 4, name: [מרכולי הכרמל בע"מ, Carmel Grocers], group: קמעונאות }
    - { row: 5, name: [אולמי גן הדקל, Palm Garden Halls], group: מוסדי }
    - { row: 6, name: [רשת פיצה רומא בע"מ, Roma Pizza Chain], group: מסעדות ובתי קפה }
    - { row: 7, name: [הסעדה תעשייתית מפרץ בע"מ, Bay Industrial Catering], group: מוסדי }
    - { row: 8, name: [רשת מאפיות שיבולת בע"מ, Shibolet Bakeries], group: מסעדות ובתי קפה }
    - { row: 9, name: [סיטונאות מזון חורי בע"מ, Khoury Food Wholesale], group: קמעונאות }
    - { row: 10, name: [בתי אבות נווה שקד, Neve Shaked Care Homes], group: מוסדי }
    - { row: 23, name: [סופר הגליל בע"מ, Galil Supermarket], town: כרמיאל, story: customer }

invented_vendors:
  count: 74
  groups:
    - name: [יצרנים, Manufacturers]
      trades:
        - [שמנים, Oils]
        - [טחינה וחלבה, Tahini]
        - [אורז וקטניות, Grains]
        - [טחנות קמח, Flour Mills]
        - [שימורים, Canning]
        - [מחלבות, Dairies]
        - [מזון קפוא, Frozen Foods]
        - [תבלינים, Spices]
        - [אריזות, Packaging]
    - name: [נותני שרות, Service providers]
      trades: [[הובלות בקירור, Cold Haulage], [קירור ומיזוג, Refrigeration], [הדברה, Pest Control], [מלגזות, Forklifts]]
