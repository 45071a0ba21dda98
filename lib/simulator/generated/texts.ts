import type { Column } from "@/lib/catalog/schema";
import type { Chance } from "./chance";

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

type Maker = (chance: Chance, column: Column) => string | null;

function digits(chance: Chance, count: number): string {
  return Array.from({ length: count }, () => chance.between(0, 9)).join("");
}

function clock(chance: Chance, { maxLength = 5 }: Column): string {
  return `${String(chance.between(7, 18)).padStart(maxLength === 6 ? 3 : 2, "0")}:${chance.pick(["00", "15", "30", "45"])}`;
}

/** The first pattern that a column's name matches says what it holds. */
const BY_NAME: [RegExp, Maker][] = [
  [/^(APPEND|SIGNATURE)$|EXTFILENAME|PASSW|IMAGE|PICTURE/, () => null],
  [/PHONE(NUM)?\d?$|FAX/, (chance) => `0${chance.pick([2, 3, 4, 8, 9])}-555${digits(chance, 4)}`],
  [/E_?MAIL/, (chance) => `${chance.pick(LOGINS)}@example.com`],
  [/HOSTNAME|URL|WEBSITE/, (chance) => `${chance.pick(LATIN).toLowerCase()}.example.com`],
  [/LOGIN/, (chance) => chance.pick(LOGINS)],
  [
    /^(CODE|CURRENCY\w*|\w*CURCODE)$/,
    (chance, column) => (column.maxLength === 3 ? chance.pick(['ש"ח', 'ש"ח', "$", "EUR"]) : code(chance, column)),
  ],
  [/UNITNAME/, (chance) => chance.pick(["יח'", 'ק"ג', "מטר"])],
  [/ZIP/, (chance) => digits(chance, 7)],
  [/VATNUM|WTAXNUM|COMPNUM/, (chance) => `51${digits(chance, 7)}`],
  [/BARCODE/, (chance) => `729${digits(chance, 10)}`],
  [/ADDRESS/, (chance) => `${chance.pick(STREETS)} ${chance.between(1, 120)}`],
  [/^STATEA?$|CITY/, (chance) => chance.pick(CITIES)],
  [/COUNTRY(NAME|DES)/, () => "ישראל"],
  [/STAT(US)?DES/, (chance) => chance.pick(["טיוטא", "פעיל", "בביצוע", "מאושר", "סופי"])],
  [/^E(CUST|SUP|PART|ACC|FAMILY)?(DES|NAME)$|ENG/, (chance) => chance.pick(LATIN)],
  [/FIRSTNAME/, (chance) => chance.pick(FIRST)],
  [/LASTNAME/, (chance) => chance.pick(LAST)],
  [/^S?NAME$|AGENTNAME|USERNAME|CONTACT|EMPNAME/, (chance) => `${chance.pick(FIRST)} ${chance.pick(LAST)}`],
  [/^CDES|(CUST|SUP|ACC|COMP)DES/, (chance) => `${chance.pick(BRANDS)} ${chance.pick(TRADES)} בע"מ`],
  [/^PDES|PARTDES/, (chance) => `${chance.pick(PARTS)} ${chance.pick([6, 8, 10, 12, 16, 25])} מ"מ`],
  [/TEXT|DETAILS|REMARK|COMMENT|NOTE|SUBJECT/, (chance) => chance.pick(NOTES)],
  [/DES(C|CRIPTION)?\d?$|TITLE|SPEC\d/, (chance) => chance.pick(KINDS)],
];

/** A code such as C1042, from the column's first letter and as many digits as fit. */
export function codeOf(serial: number, { name, maxLength = 16 }: Column): string {
  if (maxLength < 5) return String(serial % 10 ** maxLength);
  return `${name[0]?.toUpperCase()}${1000 + serial}`;
}

function code(chance: Chance, column: Column): string {
  return codeOf(chance.between(1, 12), column);
}

export function generateText(column: Column, chance: Chance): string | null {
  const { name, maxLength } = column;
  if (maxLength === 1) return chance.pick(["Y", null, null]);
  const isClock = (maxLength === 5 || maxLength === 6) && /TIME|HOUR|DURATION|SPAN/.test(name);
  const make = isClock ? clock : (BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? code);
  const text = make(chance, column);
  if (text === null || text.length <= (maxLength ?? text.length)) return text;
  const wholeWords = text.slice(0, text.lastIndexOf(" ", maxLength) + 1).trim();
  return wholeWords || code(chance, column);
}
