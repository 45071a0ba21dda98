import type { Row, Value } from "@/lib/core/catalog/address";
import { TAX_FREE, TAXABLE } from "../totals";
import { EACH, METRE, PACK } from "../words/catalogue";

export const SHEKEL = "ILS";
export const DOLLAR = "USD";
export const DOLLAR_RATE = 3.6;
export const ISRAEL = "ישראל";

export const STATUS = {
  draft: "טיוטא",
  confirmed: "מאושרת לבצוע",
  inProgress: "בבצוע",
  completed: "בוצעה",
  paid: "שולמה",
  canceled: "מבוטלת",
  final: "סופית",
  active: "פעיל",
  inactive: "לא פעיל",
} as const;

/** The first of `columns` is the row's internal number, and has no place in `rows`. */
function table(columns: string, rows: Value[][]): Row[] {
  const names = columns.split(" ");
  return rows.map((row, index) => Object.fromEntries([index + 1, ...row].map((value, at) => [names[at], value])));
}

export const CURRENCIES = table("CURRENCY CODE NAME ENAME EXCH", [
  [SHEKEL, "שקל חדש", "New Shekel", 1],
  [DOLLAR, 'דולר ארה"ב', "US Dollar", DOLLAR_RATE],
  ["EUR", "אירו", "Euro", 3.92],
  ["GBP", "לירה שטרלינג", "Pound Sterling", 4.58],
]);

export const TAXES = table("TAX TAXCODE TAXDES SALESFLAG PURCHASEFLAG", [
  [TAXABLE, 'מע"מ מלא', "Y", "Y"],
  [TAX_FREE, 'מע"מ בשעור אפס', "Y", "Y"],
]);

export const PAY = table("PAY PAYCODE PAYDES EPAYDES NEXTMONTH DAYS", [
  ["01", "מזומן", "Cash", null, 0],
  ["02", "שוטף", "End of month", "Y", 0],
  ["30", "שוטף + 30", "End of month + 30", "Y", 30],
  ["45", "שוטף + 45", "End of month + 45", "Y", 45],
  ["60", "שוטף + 60", "End of month + 60", "Y", 60],
]);

export const BRANCHES = table("BRANCH BRANCHNAME BRANCHDES EBRANCHDES ADDRESS STATE PHONE WARHSNAME", [
  ["100", "סניף מרכז", "Central branch", "היוצרים 14", "חולון", "03-5550100", "Main"],
  ["200", "סניף צפון", "Northern branch", "החרושת 31", "קרית אתא", "04-5550120", "Nrth"],
  ["300", "סניף דרום", "Southern branch", "הבנאים 8", "באר שבע", "08-5550140", "Sth"],
]);

export const WAREHOUSES = table("WARHS WARHSNAME LOCNAME TYPE WARHSDES EWARHSDES ADDRESS STATE NAME SELLFLAG", [
  ["Main", "0", "D", "מחסן ראשי", "Main warehouse", "היוצרים 14", "חולון", "שלומי דהן", "Y"],
  ["Nrth", "0", "D", "מחסן צפון", "Northern warehouse", "החרושת 31", "קרית אתא", "סמיר חורי", "Y"],
  ["Sth", "0", "D", "מחסן דרום", "Southern warehouse", "הבנאים 8", "באר שבע", "אלכס גורביץ", "Y"],
  ["Rtrn", "0", "D", "מחסן החזרות", "Returns warehouse", "היוצרים 14", "חולון", "שלומי דהן", null],
]);

export const AGENTS = table("AGENT AGENTCODE AGENTNAME EAGENTNAME COMMISSION CELLPHONE EMAIL", [
  ["101", "דנה אלון", "Dana Alon", 2.5, "050-5550111", "dana@afikim.example"],
  ["102", "יוסי מזרחי", "Yossi Mizrahi", 2.5, "052-5550112", "yossi@afikim.example"],
  ["103", "ראמי מנסור", "Rami Mansour", 3, "054-5550113", "rami@afikim.example"],
  ["104", "מיכל שפירא", "Michal Shapira", 2.5, "050-5550114", "michal@afikim.example"],
  ["105", "אבי סויסה", "Avi Suissa", 3, "053-5550115", "avi@afikim.example"],
]);

export const USERS = table("USER USERLOGIN USERNAME GROUPNAME", [
  ["ronit", "רונית כהן", "sales"],
  ["galit", "גלית פרץ", "sales"],
  ["omer", "עומר טל", "sales"],
  ["meir", "מאיר קליין", "purchasing"],
  ["shlomi", "שלומי דהן", "warehouse"],
  ["orit", "אורית סגל", "finance"],
  ["boris", "בוריס פלדמן", "service"],
]);

export const SALES_CLERKS = ["ronit", "galit", "omer"];

export const ORDSTATUS = table("ORDSTATUS ORDSTATUSDES ESTATDES INITSTATFLAG CHANGEFLAG BOOLCLOSED PAYED CANCELFLAG", [
  [STATUS.draft, "Draft", "Y", "Y"],
  [STATUS.confirmed, "Confirmed", null, "Y"],
  [STATUS.inProgress, "In Progress", null, "Y"],
  [STATUS.completed, "Completed", null, null, "Y"],
  [STATUS.paid, "Paid", null, null, "Y", "Y"],
  [STATUS.canceled, "Canceled", null, null, "Y", null, "Y"],
]);

export const CPROFTYPES = table("CPROFTYPE TYPECODE TYPEDES ETYPEDES", [
  ["01", "מכירה רגילה", "Regular sale"],
  ["02", "פרויקט", "Project"],
  ["03", "יצוא", "Export"],
]);

export const SHIPTYPES = table("SHIPTYPE STCODE STDES STEDES", [
  ["01", "משאית החברה", "Company truck"],
  ["02", "איסוף עצמי", "Customer pickup"],
  ["03", "חברת שליחויות", "Courier"],
  ["04", "הובלה ימית", "Sea freight"],
]);

export const CTYPE = table("CTYPE CTYPECODE CTYPENAME ECTYPENAME", [
  ["10", "חנויות", "Stores"],
  ["20", "קבלנים", "Contractors"],
  ["30", "חקלאות וגינון", "Farming and gardening"],
  ["40", "יצוא", "Export"],
]);

export const SUPTYPES = table("SUPTYPE SUPTYPECODE SUPTYPEDES SUPTYPEEDES", [
  ["10", "יצרנים", "Manufacturers"],
  ["20", "יבואנים", "Importers"],
  ["30", "נותני שרות", "Service providers"],
]);

export const ZONES = table("ZONE ZONECODE ZONEDES", [
  ["01", "מרכז"],
  ["02", "שרון"],
  ["03", "צפון"],
  ["04", "ירושלים"],
  ["05", "דרום"],
]);

export const COUNTRIES = table("COUNTRY COUNTRYNAME COUNTRYCODE", [
  [ISRAEL, "IL"],
  ["קפריסין", "CY"],
  ["יוון", "GR"],
  ["גאורגיה", "GE"],
]);

export const UNIT = table("UNIT UNITNAME UNITDES EUNITNAME", [
  [EACH, "יחידה", "ea"],
  [METRE, "מטר אורך", "m"],
  [PACK, "חבילה", "pk"],
]);

export const PRICELIST = table("PLIST PLNAME PLDES EPLDES CODE", [
  ["BASE", "מחירון בסיס", "Base price list", SHEKEL],
  ["WHOLE", "מחירון סיטונאי", "Wholesale price list", SHEKEL],
  ["EXPORT", "מחירון יצוא", "Export price list", DOLLAR],
]);

export const ACCOUNTS = table("ACCOUNT ACCNAME ACCDES EACCDES CODE", [
  ["120-000", "לקוחות", "Receivables", SHEKEL],
  ["400-000", "הכנסות ממכירות", "Sales income", SHEKEL],
  ["220-000", 'מע"מ עסקאות', "Output VAT", SHEKEL],
]);
