import type { Column } from "@/lib/core/catalog/schema";
import type { Language } from "@/lib/core/text/language";
import type { Country } from "@/lib/simulator/erp/country";
import type { Random } from "@/lib/simulator/erp/random";

/** Words that say nothing of any trade. */
const NEUTRAL: Record<Language, Record<"notes" | "kinds", string[]>> = {
  he: {
    notes: ["לתאם מראש", "אושר בטלפון", "דחוף", "לפי הסכם שנתי", "ממתין לאישור הלקוח", "איסוף עצמי"],
    kinds: ["כללי", "רגיל", "מיוחד", "שוטף", "מקומי", "יצוא", "שירות", "תחזוקה", "ראשי", "עונתי"],
  },
  en: {
    notes: ["Call ahead", "Approved by phone", "Urgent", "Per annual contract", "Awaiting approval", "Will call"],
    kinds: [
      "General",
      "Regular",
      "Special",
      "Current",
      "Local",
      "Export",
      "Service",
      "Maintenance",
      "Main",
      "Seasonal",
    ],
  },
};

type Maker = (random: Random, column: Column, country: Country) => string | null;

function digits(random: Random, count: number): string {
  return Array.from({ length: count }, () => random.int(0, 9)).join("");
}

function clock(random: Random, { maxLength = 5 }: Column): string {
  return `${String(random.int(7, 18)).padStart(maxLength === 6 ? 3 : 2, "0")}:${random.pick(["00", "15", "30", "45"])}`;
}

/** The first pattern that a column's name matches says what it holds. */
const BY_NAME: [RegExp, Maker][] = [
  [/^(APPEND|SIGNATURE)$|EXTFILENAME|PASSW|IMAGE|PICTURE/, () => null],
  [/PHONE(NUM)?\d?$|FAX/, (random, _, { phone, towns }) => phone(random.pick(towns).dial, random.int(1000, 9999))],
  [/E_?MAIL/, (random, _, { users }) => `${random.pick(users).USERLOGIN}@example.com`],
  [
    /HOSTNAME|URL|WEBSITE/,
    (random, _, { surnames }) => `${random.pick(surnames).english.replace(" ", "").toLowerCase()}.example.com`,
  ],
  [/LOGIN/, (random, _, { users }) => String(random.pick(users).USERLOGIN)],
  [
    /^(CODE|CURRENCY\w*|\w*CURCODE)$/,
    (random, column, { currency }) => (column.maxLength === 3 ? currency : code(random, column)),
  ],
  [/UNITNAME/, (_, __, { eachUnit }) => eachUnit],
  [/ZIP/, (random, _, { zip, towns }) => zip(random.pick(towns), random.int(10_000, 99_999))],
  [/VATNUM|WTAXNUM|COMPNUM/, (random, _, { taxNumber }) => taxNumber(random.int(519_000_000, 519_999_999))],
  [/BARCODE/, (random) => `290${digits(random, 10)}`],
  [/ADDRESS/, (random, _, { address, streets }) => address(random.pick(streets), random.int(1, 120))],
  [/^STATEA?$|CITY/, (random, _, { towns }) => random.pick(towns).name],
  [/COUNTRY(NAME|DES)/, (_, __, { name }) => name],
  [
    /STAT(US)?DES/,
    (random, _, { status }) => random.pick([status.draft, status.active, status.inProgress, status.final]),
  ],
  [/^E(CUST|SUP|PART|ACC|FAMILY)?(DES|NAME)$|ENG/, (random, _, { brands }) => random.pick(brands).english],
  [/FIRSTNAME/, (random, _, { firstNames }) => random.pick(firstNames).name],
  [/LASTNAME/, (random, _, { surnames }) => random.pick(surnames).name],
  [
    /^S?NAME$|AGENTNAME|USERNAME|CONTACT|EMPNAME/,
    (random, _, { firstNames, surnames }) => `${random.pick(firstNames).name} ${random.pick(surnames).name}`,
  ],
  [/^CDES|(CUST|SUP|ACC|COMP)DES/, (random, _, { brands }) => random.pick(brands).name],
  [/TEXT|DETAILS|REMARK|COMMENT|NOTE|SUBJECT/, (random, _, { language }) => random.pick(NEUTRAL[language].notes)],
  [/DES(C|CRIPTION)?\d?$|TITLE|SPEC\d/, (random, _, { language }) => random.pick(NEUTRAL[language].kinds)],
];

/** A code such as C1042, from the column's first letter and as many digits as fit. */
export function formatCode(serial: number, { name, maxLength = 16 }: Column): string {
  if (maxLength < 5) return String(serial % 10 ** maxLength);
  return `${name[0]?.toUpperCase()}${1000 + serial}`;
}

function code(random: Random, column: Column): string {
  return formatCode(random.int(1, 12), column);
}

export function generateText(column: Column, random: Random, country: Country): string | null {
  const { name, maxLength } = column;
  if (maxLength === 1) return random.pick(["Y", null, null]);
  const isClock = (maxLength === 5 || maxLength === 6) && /TIME|HOUR|DURATION|SPAN/.test(name);
  const make: Maker = isClock ? clock : (BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? code);
  const text = make(random, column, country);
  if (text === null || text.length <= (maxLength ?? text.length)) return text;
  const wholeWords = text.slice(0, text.lastIndexOf(" ", maxLength) + 1).trim();
  return wholeWords || code(random, column);
}
