import type { ListedFirm, ListedPart } from "../business/schema";

export const LISTS = ["parts", "customers", "vendors"] as const;

export type ListName = (typeof LISTS)[number];

/** A key of a row in a business file. `currency` is read only to warn of a foreign one. */
export type FieldName = Exclude<keyof ListedPart | keyof ListedFirm, "story" | "components"> | "currency";

export interface ImportedField {
  name: FieldName;
  /** The best first, between bars. `normalizeHeading` evens out spelling and punctuation. */
  headings: string;
  /** For text: the length of Priority's column. */
  length?: number;
  /** For a number: the least and the most. */
  range?: [number, number];
}

const MONEY: ImportedField["range"] = [0, 99_999_999];

const ENGLISH_NAME =
  "שם לועזי|תאור לועזי|שם באנגלית|שם אנגלית|תאור באנגלית|תאור אנגלית|name lang 2|description lang 2|english name|english description|english";

/** Every pairing of a word with a noun, in the order of the words: "שם %" and "לקוח" give שם לקוח. */
function withNouns(patterns: string, nouns: string): string {
  return patterns
    .split("|")
    .flatMap((pattern) => nouns.split("|").map((noun) => pattern.replace("%", noun)))
    .join("|");
}

// A bare "Item" or "לקוח" is the name where no column is better for it, and otherwise the code.
const PART_FIELDS: ImportedField[] = [
  {
    name: "name",
    headings: [
      "PARTDES",
      withNouns("שם %|תאור %", "פריט|מוצר"),
      withNouns("% name", "part|item|product"),
      "שם|name|title",
      withNouns("% description|% desc", "part|item|product"),
      "תאור|description|desc|PDES|פריט|מוצר|פריטים|מוצרים|part|item|product|parts|items|products",
    ].join("|"),
    length: 59,
  },
  {
    name: "code",
    headings: [
      "PARTNAME|מקט|מספר קטלוגי|sku",
      withNouns("מקט %|קוד %|מספר %|מפתח %", "פריט|מוצר"),
      withNouns("% number|% code|% id", "part|item|product|catalog|catalogue|stock"),
      "pn|קוד|code|id|פריט|מוצר|part|item|product",
    ].join("|"),
    length: 22,
  },
  { name: "english", headings: `EPARTDES|${ENGLISH_NAME}`, length: 59 },
  {
    name: "family",
    headings:
      "FAMILYDES|תאור משפחה|שם משפחה|שם קבוצה|family description|family name|category name|משפחת מוצר|משפחה|קטגוריה|קבוצה|קבוצת פריטים|מחלקה|part family|product family|family|product category|category|item group|product group|group|FAMILYNAME",
    length: 32,
  },
  {
    name: "unit",
    headings:
      "PUNITNAME|יח קניה מכירה|buy sell unit|UNITNAME|יח מפעל|factory unit|יחידת מידה|יח מידה|יחידה|יח|unit of measure|uom|u m|unit|units",
    length: 3,
  },
  {
    name: "price",
    headings:
      "BASEPLPRICE|מחיר במחירון בסיס|base list price|base price|מחיר מכירה|מחיר מחירון|מחיר בסיס|list price|sale price|sales price|selling price|מחיר|מחיר ליחידה|מחיר יחידה|מחיר ליח|מחיר יח|מחירון|unit price|price|מחיר לצרכן|retail price|WSPLPRICE|מחיר במחירון סיטונאי|מחיר סיטונאי|wholesale price",
    range: MONEY,
  },
  {
    name: "cost",
    headings:
      "cost|עלות|מחיר עלות|עלות ליחידה|עלות יחידה|unit cost|cost price|עלות תקן|standard cost|std cost|PURPRICE|מחיר קניה|מחיר רכש|purchase price|purchase cost|LASTPRICE|מחיר אחרון|last price",
    range: MONEY,
  },
  { name: "currency", headings: "BASEPLCODE|מטבע המחירון|price list currency|מטבע|currency|curr", length: 8 },
  {
    name: "vendor",
    headings:
      "SUPDES|שם ספק|vendor name|supplier name|ספק|ספק מועדף|ספק ראשי|vendor|supplier|preferred vendor|SUPNAME|מספר ספק|קוד ספק|vendor number|vendor code|supplier code",
    length: 48,
  },
  { name: "barcode", headings: "barcode|ברקוד|ean|upc|gtin", length: 22 },
  {
    name: "minimum",
    headings:
      "INVLEVEL|מלאי מינימום|מלאי בטחון|כמות מינימום|מינימום|נקודת הזמנה|minimum stock|min stock|safety stock|reorder point|reorder level|minimum|min",
    range: MONEY,
  },
  {
    name: "shelf_life_days",
    headings: "חיי מדף|חיי מדף בימים|חיי מדף ימים|ימי מדף|ימי תוקף|shelf life|shelf life days",
    range: [1, 3650],
  },
];

function firmFields(prefix: string, hebrew: string, english: string, plurals: string): ImportedField[] {
  return [
    {
      name: "name",
      headings: [
        `${prefix}DES|שם ${hebrew}`,
        withNouns("% name", english),
        "שם חברה|שם עסק|company name|business name|חברה|company|שם|name|account name",
        `שם חשבון|${hebrew}|${english}|${plurals}`,
      ].join("|"),
      length: 48,
    },
    {
      name: "code",
      headings: [
        `${prefix}NAME`,
        withNouns("מספר %|קוד %|מפתח %", `${hebrew}|חשבון`),
        withNouns("% number|% code|% id", `${english}|account`),
        `קוד|מפתח|id|code|${hebrew}|${english}`,
      ].join("|"),
      length: 16,
    },
    { name: "english", headings: `E${prefix}DES|${ENGLISH_NAME}`, length: 48 },
    { name: "town", headings: "STATEA|עיר|ישוב|city|town|עיר ומדינה|city and state|city state", length: 40 },
    { name: "address", headings: "address|כתובת|street address|address 1|address line 1|רחוב|street", length: 80 },
    {
      name: "phone",
      headings: "phone|טלפון|מספר טלפון|phone number|telephone|tel|טל|טלפון 1|נייד|טלפון נייד|mobile|cell phone",
      length: 20,
    },
    { name: "email", headings: "email|email address|דואר אלקטרוני|דואל|אימייל|מייל|כתובת מייל|mail", length: 48 },
    { name: "contact", headings: "איש קשר|שם איש קשר|contact|contact name|contact person|main contact", length: 37 },
    {
      name: "tax_number",
      headings:
        "WTAXNUM|COMPNUM|חפ|מספר חפ|חפ עמ|מספר חברה|עוסק מורשה|מספר עוסק|מספר עוסק מורשה|company number|tax id|tax number|ein|VATNUM|מספר תיק במעמ|vat number",
      length: 16,
    },
  ];
}

export const FIELDS: Record<ListName, ImportedField[]> = {
  parts: PART_FIELDS,
  customers: [
    ...firmFields("CUST", "לקוח", "customer|client|cust", "לקוחות|customers|clients"),
    {
      name: "credit_limit",
      headings: "MAX_CREDIT|תקרת אשראי|מסגרת אשראי|credit limit|אשראי|MAX_OBLIGO|תקרת אובליגו|liability limit",
      range: [0, 99_999_999_999],
    },
  ],
  vendors: firmFields("SUP", "ספק", "vendor|supplier", "ספקים|vendors|suppliers"),
};
