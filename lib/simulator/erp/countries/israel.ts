import { type Country, orderStatuses, table, towns, words } from "@/lib/simulator/erp/country";
import type { Day } from "../days";
import { PRICE_LIST, TAX_FREE, TAXABLE } from "../prices";

/** The days from the Hebrew calendar's beginning to the new moon of a year, put off where it may not fall. */
function elapsedDays(year: number): number {
  const months = Math.floor((235 * year - 234) / 19);
  const days = months * 29 + Math.floor((12_084 + 13_753 * months) / 25_920);
  return (3 * (days + 1)) % 7 < 3 ? days + 1 : days;
}

/** Intl knows this calendar too, but asking it about every day would take longer than making the whole company. */
function roshHashanah(civilYear: number): Day {
  const [last = 0, present = 0, next = 0] = [3760, 3761, 3762].map((offset) => elapsedDays(civilYear + offset));
  const delay = next - present === 356 ? 2 : present - last === 382 ? 1 : 0;
  return present + delay - 2_092_590;
}

/** In days from Rosh Hashanah: Passover's first and last, Shavuot, its own two, Yom Kippur, Sukkot and Simchat Torah. */
const HOLIDAYS = [-163, -157, -113, 0, 1, 9, 14, 21];

const status: Country["status"] = {
  draft: "טיוטא",
  confirmed: "מאושרת לבצוע",
  inProgress: "בבצוע",
  completed: "בוצעה",
  paid: "שולמה",
  cancelled: "מבוטלת",
  final: "סופית",
  active: "פעיל",
  inactive: "לא פעיל",
  sent: "נשלחה",
  closed: "סגורה",
  accepted: "התקבלה",
  declined: "לא התקבלה",
  expired: "פג תוקף",
  released: "משוחררת",
  toDo: "לבצוע",
  new: "חדשה",
  underWay: "בטיפול",
};

export const ISRAEL: Country = {
  language: "he",
  name: "ישראל",
  code: "IL",
  currency: "ILS",
  zone: "israel",
  dateOrder: "day-first",
  taxName: { he: "מע״מ", en: "VAT" },
  taxPercent: 18,
  taxesPurchases: true,
  weekend: [5, 6],
  holidays: (year) => HOLIDAYS.map((offset) => roshHashanah(year) + offset),
  creditStep: 5000,
  eachUnit: "יח'",
  units: {
    "יח'": ["יחידה", "ea"],
    מטר: ["מטר אורך", "m"],
    "חב'": ["חבילה", "pk"],
    'ק"ג': ["קילוגרם", "kg"],
    קרט: ["קרטון", "cs"],
    שק: ["שק", "bag"],
    פח: ["פח", "tin"],
    דלי: ["דלי", "pl"],
  },
  status,
  priceSources: { list: "מחירון", special: "מחיר מיוחד", typed: "ידני" },
  staff: {
    sales: ["ronit", "galit", "omer"],
    purchasing: "meir",
    warehouse: "shlomi",
    finance: "orit",
    service: "boris",
  },
  currencies: table("CURRENCY CODE NAME ENAME EXCH", [
    ["ILS", "שקל חדש", "New Shekel", 1],
    ["USD", 'דולר ארה"ב', "US Dollar", 3.6],
    ["EUR", "אירו", "Euro", 3.92],
    ["GBP", "לירה שטרלינג", "Pound Sterling", 4.58],
  ]),
  taxes: table("TAX TAXCODE TAXDES SALESFLAG PURCHASEFLAG", [
    [TAXABLE, 'מע"מ מלא', "Y", "Y"],
    [TAX_FREE, 'מע"מ בשעור אפס', "Y", "Y"],
  ]),
  paymentTerms: table("PAY PAYCODE PAYDES EPAYDES NEXTMONTH DAYS", [
    ["01", "מזומן", "Cash", null, 0],
    ["02", "שוטף", "End of month", "Y", 0],
    ["30", "שוטף + 30", "End of month + 30", "Y", 30],
    ["45", "שוטף + 45", "End of month + 45", "Y", 45],
    ["60", "שוטף + 60", "End of month + 60", "Y", 60],
  ]),
  priceLists: table("PLIST PLNAME PLDES EPLDES CODE", [
    [PRICE_LIST.base, "מחירון בסיס", "Base price list", "ILS"],
    [PRICE_LIST.wholesale, "מחירון סיטונאי", "Wholesale price list", "ILS"],
    [PRICE_LIST.export, "מחירון יצוא", "Export price list", "USD"],
  ]),
  orderStatuses: orderStatuses(status),
  saleTypes: table("CPROFTYPE TYPECODE TYPEDES ETYPEDES", [
    ["01", "מכירה רגילה", "Regular sale"],
    ["02", "פרויקט", "Project"],
    ["03", "יצוא", "Export"],
  ]),
  shipTypes: table("SHIPTYPE STCODE STDES STEDES", [
    ["01", "משאית החברה", "Company truck"],
    ["02", "איסוף עצמי", "Customer pickup"],
    ["03", "חברת שליחויות", "Courier"],
    ["04", "הובלה ימית", "Sea freight"],
  ]),
  zones: table("ZONE ZONECODE ZONEDES", [
    ["01", "מרכז"],
    ["02", "שרון"],
    ["03", "צפון"],
    ["04", "ירושלים"],
    ["05", "דרום"],
  ]),
  salesReps: table("AGENT AGENTCODE AGENTNAME EAGENTNAME COMMISSION CELLPHONE EMAIL", [
    ["101", "דנה אלון", "Dana Alon", 2.5, "050-5550111", "dana"],
    ["102", "יוסי מזרחי", "Yossi Mizrahi", 2.5, "052-5550112", "yossi"],
    ["103", "ראמי מנסור", "Rami Mansour", 3, "054-5550113", "rami"],
    ["104", "מיכל שפירא", "Michal Shapira", 2.5, "050-5550114", "michal"],
    ["105", "אבי סויסה", "Avi Suissa", 3, "053-5550115", "avi"],
  ]),
  users: table("USER USERLOGIN USERNAME GROUPNAME", [
    ["ronit", "רונית כהן", "sales"],
    ["galit", "גלית פרץ", "sales"],
    ["omer", "עומר טל", "sales"],
    ["meir", "מאיר קליין", "purchasing"],
    ["shlomi", "שלומי דהן", "warehouse"],
    ["orit", "אורית סגל", "finance"],
    ["boris", "בוריס פלדמן", "service"],
  ]),
  accounts: table("ACCOUNT ACCNAME ACCDES EACCDES CODE", [
    ["120-000", "לקוחות", "Receivables", "ILS"],
    ["400-000", "הכנסות ממכירות", "Sales income", "ILS"],
    ["220-000", 'מע"מ עסקאות', "Output VAT", "ILS"],
  ]),
  firstNames: words(`אבי/Avi, יוסי/Yossi, משה/Moshe, דוד/David, רונית/Ronit, מיכל/Michal, אורית/Orit,
  שרון/Sharon, איתי/Itai, נועה/Noa, עמית/Amit, גלית/Galit, אלי/Eli, רמי/Rami, סיגל/Sigal, יעל/Yael, עומר/Omer,
  ליאת/Liat, חיים/Haim, אסף/Asaf, טלי/Tali, ניר/Nir, סמיר/Samir, ראניה/Rania, יוסף/Yosef, אלכס/Alex, מרינה/Marina,
  בוריס/Boris, אפרת/Efrat, שלומי/Shlomi, קרן/Keren, גיא/Guy, הילה/Hila, מאיר/Meir, עדי/Adi, תומר/Tomer`),
  surnames: words(`כהן/Cohen, לוי/Levi, מזרחי/Mizrahi, פרץ/Peretz, ביטון/Biton, דהן/Dahan,
  אברהם/Avraham, פרידמן/Friedman, אזולאי/Azoulay, מלכה/Malka, כץ/Katz, חדד/Hadad, עמר/Amar, אוחיון/Ohayon,
  גבאי/Gabay, שפירא/Shapira, בן דוד/Ben David, אדרי/Edri, קליין/Klein, חזן/Hazan, אשכנזי/Ashkenazi, סויסה/Suissa,
  גולן/Golan, רוזן/Rosen, שוורץ/Schwartz, ברקוביץ/Berkowitz, נחום/Nahum, אלבז/Elbaz, סגל/Segal, וקנין/Vaknin,
  חורי/Khoury, מנסור/Mansour, זועבי/Zoabi, חלבי/Halabi, נסאר/Nassar, גרינברג/Greenberg, וייס/Weiss, שרעבי/Sharabi,
  טל/Tal, ברק/Barak, צור/Tzur, אלון/Alon, הראל/Harel, קפלן/Kaplan, לביא/Lavi, ששון/Sasson, ממן/Maman, יפרח/Ifrah,
  טספאי/Tesfay, פלדמן/Feldman, גורביץ/Gurevich, רחמים/Rahamim, זוהר/Zohar, שגיא/Sagi`),
  brands: words(`אופק/Ofek, פסגות/Psagot, יסודות/Yesodot, אפיק/Afik, נתיב/Nativ, מעיין/Maayan,
  תבור/Tavor, ארבל/Arbel, כרמל/Carmel, ירדן/Yarden, ערבה/Arava, שקד/Shaked, רימון/Rimon, דקל/Dekel, ארז/Erez,
  ברוש/Brosh, אשל/Eshel, צוק/Tzuk, להב/Lahav, רותם/Rotem, שחף/Shahaf, מגדל/Migdal, עוגן/Ogen, קשת/Keshet,
  גלבוע/Gilboa, לכיש/Lachish, שורק/Sorek, חרמון/Hermon, עינב/Einav, בזלת/Bazelet, צור נתן/Tzur Natan, אלמוג/Almog`),
  firmPatterns: words(`{brand} {trade} בע"מ/{brand} {trade}, {surname} {trade} בע"מ/{surname} {trade},
    {initial}. {surname} {trade}, אחים {surname} {trade} בע"מ/{surname} Bros. {trade},
    {surname} ובניו {trade}/{surname} & Sons {trade}, {first} {surname} - {trade}/{first} {surname} {trade}`),
  towns: towns(`תל אביב/03/66/01, פתח תקווה/03/49/01, חולון/03/58/01, ראשון לציון/03/75/01, בני ברק/03/51/01,
  רמת גן/03/52/01, אור יהודה/03/60/01, לוד/08/71/01, רחובות/08/76/01, נתניה/09/42/02, כפר סבא/09/44/02,
  הרצליה/09/46/02, רעננה/09/43/02, חדרה/04/38/02, חיפה/04/32/03, קרית אתא/04/28/03, כרמיאל/04/21/03, עפולה/04/18/03,
  נצרת/04/16/03, נהריה/04/22/03, טבריה/04/14/03, שפרעם/04/20/03, ירושלים/02/93/04, בית שמש/02/99/04,
  מודיעין/08/71/04, באר שבע/08/84/05, אשדוד/08/77/05, אשקלון/08/78/05, קרית גת/08/82/05, נתיבות/08/87/05`),
  streets: `הרצל, ז'בוטינסקי, בן גוריון, ויצמן, העצמאות, התעשייה, המלאכה, היוצרים, החרושת, המסגר, הבנאים,
  האורגים, הסדנא, העמל, הנפח, המרכבה, הירקון, רוטשילד, סוקולוב, ביאליק, הגפן, הזית, דרך השלום, החרש`.split(/,\s+/),
  mobileDials: ["050", "052", "053", "054"],
  address: (street, number) => `${street} ${number}`,
  phone: (dial, digits) => `${dial}-555${digits}`,
  zip: (town, digits) => town.zip + digits,
  taxNumber: String,
  notes: {
    packApart: "לארוז בנפרד.",
    customerOrder: "הזמנת הלקוח",
    quotationTerms: "ההצעה בתוקף לחודש. המחירים כוללים הובלה.",
    receivingHours: "קבלת סחורה בימים א'-ה' עד 15:00.",
    counterSale: "מכירה בדלפק",
    bankTransfer: "העברה בנקאית",
    cashier: "קופה ראשית",
    tradeTerms: "תנאי סחר",
    freeFreight: 'הובלה חינם בהזמנה מעל 5,000 ש"ח.',
    warranty: "אחריות לשנתיים.",
    dataSheet: "דף מוצר",
    secondAddressLine: "אזור התעשיה",
    salesManager: "מנהל/ת מכירות",
    cancelled: "בוטלה לבקשת הלקוח",
    creditNote: "זיכוי בגין החזרה",
    restock: "חידוש מלאי",
    branchRestock: "השלמת מלאי לסניף",
    lateDelivery: "הספק הודיע על עיכוב, ולא מסר מועד חדש.",
    shortDated: "קנייה במבצע",
    repair: "תיקון",
    range: "קבוצה",
    otherParts: "שונות",
  },
  returnsWarehouse: { name: "מחסן החזרות", english: "Returns warehouse" },
  exportGroup: { name: "יצוא", english: "Export" },
  lists: {
    positions: ["מנהל/ת רכש", "הנהלת חשבונות", "בעלים", "מנהל/ת מחסן", "מנהל/ת תפעול"],
    customerRemarks: [
      "אספקה עד 14:00 בלבד",
      "לתאם טלפונית לפני הגעה",
      "נדרש מס' הזמנת רכש בחשבונית",
      "אין מלגזה במקום",
    ],
    shippingRemarks: ["לתאם שעה לפני ההגעה", "משאית עם רמפה", "כניסה משער אחורי", "אספקה עד 12:00"],
    orderRemarks: ["הלקוח ביקש לספק הכל במשלוח אחד.", "סוכם טלפונית עם איש הקשר.", "לצרף תעודות תקן למשלוח."],
    returnReasons: ["נפגם בהובלה", "הוזמן בטעות", "פריט שגוי"],
    tasks: ["מעקב אחר הצעת מחיר", "תיאום ביקור סוכן", "בירור יתרת חוב", "שליחת קטלוג מעודכן", "עדכון מועד אספקה"],
  },
};
