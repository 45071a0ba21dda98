import type { Column } from "@/lib/core/catalog/schema";
import type { Random } from "../random";

const FIRST = ["נועה", "יוסי", "מיכל", "אבי", "תמר", "עומר", "רונית", "דוד", "ליאת", "סמיר", "אלה", "בוריס"] as const;
const LAST = ["כהן", "לוי", "מזרחי", "פרץ", "ביטון", "דהן", "פרידמן", "חדאד", "שפירא", "אזולאי"] as const;
const BRANDS = ["אלון", "כרמל", "תבור", "ארבל", "שקד", "דקל", "גלבוע", "ירדן", "אופק", "ברקת"] as const;
const TRADES = ["הנדסה", "שיווק", "תעשיות", "מתכות", "לוגיסטיקה", "בנייה", "חשמל"] as const;
const CITIES = ["חיפה", "תל אביב", "ירושלים", "באר שבע", "נתניה", "אשדוד", "חולון", "עפולה", "רחובות"] as const;
const STREETS = ["הרצל", "התעשייה", "המלאכה", "העצמאות", "ויצמן", "האורגים", "הנמל"] as const;
const PARTS = ["בורג פלדה", "צינור נחושת", "ברז כדורי", "כבל חשמל", "מסנן אוויר", "אטם גומי", "מנוע חשמלי"] as const;
const NOTES = ["לתאם מראש", "אושר בטלפון", "דחוף", "לפי הסכם שנתי", "ממתין לאישור הלקוח", "איסוף עצמי"] as const;
const KINDS = ["כללי", "רגיל", "מיוחד", "שוטף", "מקומי", "יצוא", "שירות", "תחזוקה", "ראשי", "עונתי"] as const;
const LATIN = ["Alon", "Carmel", "Tavor", "Arbel", "Shaked", "Dekel", "Gilboa", "Ofek"] as const;
const LOGINS = ["noa", "yossi", "michal", "avi", "tamar", "omer"] as const;

type Maker = (random: Random, column: Column) => string | null;

function digits(random: Random, count: number): string {
  return Array.from({ length: count }, () => random.int(0, 9)).join("");
}

function clock(random: Random, { maxLength = 5 }: Column): string {
  return `${String(random.int(7, 18)).padStart(maxLength === 6 ? 3 : 2, "0")}:${random.pick(["00", "15", "30", "45"])}`;
}

/** The first pattern that a column's name matches says what it holds. */
const BY_NAME: [RegExp, Maker][] = [
  [/^(APPEND|SIGNATURE)$|EXTFILENAME|PASSW|IMAGE|PICTURE/, () => null],
  [/PHONE(NUM)?\d?$|FAX/, (random) => `0${random.pick([2, 3, 4, 8, 9])}-555${digits(random, 4)}`],
  [/E_?MAIL/, (random) => `${random.pick(LOGINS)}@example.com`],
  [/HOSTNAME|URL|WEBSITE/, (random) => `${random.pick(LATIN).toLowerCase()}.example.com`],
  [/LOGIN/, (random) => random.pick(LOGINS)],
  [
    /^(CODE|CURRENCY\w*|\w*CURCODE)$/,
    (random, column) => (column.maxLength === 3 ? random.pick(["ILS", "ILS", "USD", "EUR"]) : code(random, column)),
  ],
  [/UNITNAME/, (random) => random.pick(["יח'", 'ק"ג', "מטר"])],
  [/ZIP/, (random) => digits(random, 7)],
  [/VATNUM|WTAXNUM|COMPNUM/, (random) => `51${digits(random, 7)}`],
  [/BARCODE/, (random) => `729${digits(random, 10)}`],
  [/ADDRESS/, (random) => `${random.pick(STREETS)} ${random.int(1, 120)}`],
  [/^STATEA?$|CITY/, (random) => random.pick(CITIES)],
  [/COUNTRY(NAME|DES)/, () => "ישראל"],
  [/STAT(US)?DES/, (random) => random.pick(["טיוטא", "פעיל", "בביצוע", "מאושר", "סופי"])],
  [/^E(CUST|SUP|PART|ACC|FAMILY)?(DES|NAME)$|ENG/, (random) => random.pick(LATIN)],
  [/FIRSTNAME/, (random) => random.pick(FIRST)],
  [/LASTNAME/, (random) => random.pick(LAST)],
  [/^S?NAME$|AGENTNAME|USERNAME|CONTACT|EMPNAME/, (random) => `${random.pick(FIRST)} ${random.pick(LAST)}`],
  [/^CDES|(CUST|SUP|ACC|COMP)DES/, (random) => `${random.pick(BRANDS)} ${random.pick(TRADES)} בע"מ`],
  [/^PDES|PARTDES/, (random) => `${random.pick(PARTS)} ${random.pick([6, 8, 10, 12, 16, 25])} מ"מ`],
  [/TEXT|DETAILS|REMARK|COMMENT|NOTE|SUBJECT/, (random) => random.pick(NOTES)],
  [/DES(C|CRIPTION)?\d?$|TITLE|SPEC\d/, (random) => random.pick(KINDS)],
];

/** A code such as C1042, from the column's first letter and as many digits as fit. */
export function codeOf(serial: number, { name, maxLength = 16 }: Column): string {
  if (maxLength < 5) return String(serial % 10 ** maxLength);
  return `${name[0]?.toUpperCase()}${1000 + serial}`;
}

function code(random: Random, column: Column): string {
  return codeOf(random.int(1, 12), column);
}

export function generateText(column: Column, random: Random): string | null {
  const { name, maxLength } = column;
  if (maxLength === 1) return random.pick(["Y", null, null]);
  const isClock = (maxLength === 5 || maxLength === 6) && /TIME|HOUR|DURATION|SPAN/.test(name);
  const make = isClock ? clock : (BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? code);
  const text = make(random, column);
  if (text === null || text.length <= (maxLength ?? text.length)) return text;
  const wholeWords = text.slice(0, text.lastIndexOf(" ", maxLength) + 1).trim();
  return wholeWords || code(random, column);
}
