/** Hebrew name, English name, unit, the first size's list price, and the sizes that replace `%` in the names. */
type Product = [he: string, en: string, unit: string, price: number, sizes: string];

export interface Family {
  he: string;
  en: string;
  /** Cost as a share of the list price. */
  costShare: number;
  products: Product[];
}

export const EACH = "יח'";
export const METRE = "מטר";
export const PACK = "חב'";

/** Made for the company under its own brand, and the only family that it exports. */
export const CONTROLLERS: Family = {
  he: "בקרי השקיה",
  en: "Irrigation controllers",
  costShare: 0.2,
  products: [
    ["בקר השקיה % קווים", "Irrigation controller, % zones", EACH, 420, "2 4 6 8 12"],
    ["בקר השקיה אלחוטי % קווים", "Wireless controller, % zones", EACH, 780, "4 8 12"],
    ['חיישן לחות קרקע % ס"מ', "Soil moisture sensor % cm", EACH, 260, "15 30"],
  ],
};

export const FAMILIES: Family[] = [
  {
    he: "כלי עבודה ידניים",
    en: "Hand tools",
    costShare: 0.62,
    products: [
      ["סרט מדידה % מטר", "Measuring tape % m", EACH, 15, "5 8 10"],
      ["פטיש נגרים % גרם", "Claw hammer % g", EACH, 34, "300 450 600"],
      ['מפתח צינורות "%', 'Pipe wrench %"', EACH, 58, "10 12 14 18 24"],
      ['פלס אלומיניום % ס"מ', "Aluminium level % cm", EACH, 42, "40 60 80 120"],
      ["סט מברגים % חלקים", "Screwdriver set, % pcs", EACH, 39, "6 8 12"],
      ['פלייר מבודד % מ"מ', "Insulated pliers % mm", EACH, 29, "160 180 200"],
    ],
  },
  {
    he: "צנרת",
    en: "Pipes",
    costShare: 0.66,
    products: [
      ['צינור SN4 % מ"מ', "SN4 pipe % mm", METRE, 28, "110 160 200 250 315"],
      ['צינור SN8 % מ"מ', "SN8 pipe % mm", METRE, 37, "110 160 200 250"],
      ['צינור פוליאתילן % מ"מ', "Polyethylene pipe % mm", METRE, 11, "25 32 40 50 63"],
      ['צינור רב שכבתי % מ"מ', "Multilayer pipe % mm", METRE, 12, "16 20 25 32"],
    ],
  },
  {
    he: "אביזרי צנרת",
    en: "Pipe fittings",
    costShare: 0.55,
    products: [
      ['ברך 45° PVC % מ"מ', "PVC elbow 45° % mm", EACH, 12, "50 75 110 160"],
      ['מסעף PVC % מ"מ', "PVC branch % mm", EACH, 18, "50 75 110 160"],
      ['מצמד הברגה % מ"מ', "Compression coupler % mm", EACH, 14, "25 32 40 50 63"],
      ['מחסום רצפה % מ"מ', "Floor trap % mm", EACH, 26, "50 110"],
      ['שוחת ביקורת % ס"מ', "Inspection chamber % cm", EACH, 310, "40 60 80"],
    ],
  },
  {
    he: "ברזים ומגופים",
    en: "Taps and valves",
    costShare: 0.6,
    products: [
      ['ברז כדורי פליז "%', 'Brass ball valve %"', EACH, 27, "1/2 3/4 1 2"],
      ['שסתום אל חוזר "%', 'Check valve %"', EACH, 36, "1/2 3/4 1 2"],
      ['מגוף טריז "%', 'Gate valve %"', EACH, 390, "2 3 4 6"],
      ['מקטין לחץ "%', 'Pressure reducer %"', EACH, 165, "3/4 1 2"],
      ['ברז מטבח נשלף % ס"מ', "Pull-out kitchen tap % cm", EACH, 340, "35 42"],
    ],
  },
  {
    he: "כלי עבודה חשמליים",
    en: "Power tools",
    costShare: 0.72,
    products: [
      ["מברגה נטענת %V", "Cordless driver %V", EACH, 329, "12 18 20"],
      ["פטישון %W", "Rotary hammer %W", EACH, 540, "800 1100 1500"],
      ['משחזת זווית % מ"מ', "Angle grinder % mm", EACH, 219, "115 125 230"],
      ["משאבה טבולה %W", "Submersible pump %W", EACH, 410, "400 750 1100"],
    ],
  },
  {
    he: "ברגים ועיגון",
    en: "Fasteners",
    costShare: 0.52,
    products: [
      ["בורג משושה M% (100 יח')", "Hex bolt M% (100)", PACK, 24, "6 8 10 12"],
      ["דיבל ניילון % מ\"מ (100 יח')", "Nylon plug % mm (100)", PACK, 13, "6 8 10 12"],
      ["עוגן חץ M% (25 יח')", "Wedge anchor M% (25)", PACK, 46, "8 10 12 16"],
      ["בורג גבס % מ\"מ (500 יח')", "Drywall screw % mm (500)", PACK, 22, "25 35 45"],
    ],
  },
  {
    he: "איטום והדבקה",
    en: "Sealants",
    costShare: 0.58,
    products: [
      ['סיליקון סניטרי % מ"ל', "Sanitary silicone % ml", EACH, 17, "280 600"],
      ['דבק PVC % מ"ל', "PVC cement % ml", EACH, 21, "250 500 1000"],
      ['איטום ביטומני % ק"ג', "Bitumen sealer % kg", EACH, 95, "5 10 18"],
      ['קצף פוליאוריתן % מ"ל', "Polyurethane foam % ml", EACH, 23, "500 750"],
    ],
  },
  {
    he: "ציוד בטיחות",
    en: "Safety equipment",
    costShare: 0.57,
    products: [
      ["נעלי בטיחות S3 מידה %", "Safety boots S3, size %", EACH, 189, "41 42 43 44"],
      ["כפפות ניטריל מידה % (12 זוגות)", "Nitrile gloves, size % (12 pairs)", PACK, 44, "8 9 10"],
      ["סולם אלומיניום % שלבים", "Aluminium ladder, % steps", EACH, 230, "5 7 9 12"],
    ],
  },
  CONTROLLERS,
];
