import type { Localized } from "@/lib/core/text/language";

interface Module {
  title: Localized;
  groups: { title: Localized; forms: string[] }[];
  /** Which of the forms that no group lists belong here, by the way that Priority names them. */
  others: RegExp;
}

const group = (he: string, en: string, forms: string): Module["groups"][number] => ({
  title: { he, en },
  forms: forms.split(" "),
});

export const START_FORM = "ORDERS";

export const MODULES: Module[] = [
  {
    title: { he: "כספים", en: "Financials" },
    groups: [
      group("חשבוניות מכירה", "Sales Invoices", "AINVOICES CINVOICES EINVOICES FINVOICES SALESINVOICEITEMS"),
      group("חשבוניות רכש", "Purchase Invoices", "PINVOICES YINVOICES PURCHASEINVOICEITEMS"),
      group("קופה", "Cash Management", "TINVOICES QINVOICES"),
      group("הנהלת חשבונות", "General Ledger", "FNCTRANS ACCOUNTS ACCOUNTS_RECEIVABLE ACCOUNTS_PAYABLE"),
      group("נתוני בסיס", "Basic Data", "CURRENCIES TAXES PAY"),
    ],
    others: /INVOICE|^(FNC|ACC|BANK|CASH|BUD|TAX|VAT|CURR|ASSET|COSTC|IV|PAYMENT)/,
  },
  {
    title: { he: "קשרי לקוחות", en: "CRM" },
    groups: [group("אנשי קשר ומשימות", "Contacts and Tasks", "PHONEBOOK CUSTNOTESA LEADS OPPORTUNITIES")],
    others: /^(LEAD|OPPORT|CAMPAIGN|CUSTNOTE|PHONE|COMPETIT)/,
  },
  {
    title: { he: "מכירות", en: "Sales" },
    groups: [
      group("הזמנות והצעות מחיר", "Orders and Quotations", "ORDERS CPROF ORDISINGLE ORDSTATUS CPROFTYPES"),
      group("לקוחות", "Customers", "CUSTOMERS OBLIGO CTYPE ZONES"),
      group("מחירים וסוכנים", "Prices and Sales Reps", "PRICELIST AGENTS"),
    ],
    others: /^(ORD|CUST|CPROF|AGENT|PRICE|DEAL|SALE)/,
  },
  {
    title: { he: "רכש", en: "Purchasing" },
    groups: [
      group("הזמנות וספקים", "Orders and Vendors", "PORDERS SUPPLIERS PORDISINGLE PRDPART SUPTYPES PPROF PURDEMANDS"),
    ],
    others: /^(PORD|SUP|PUR|PPROF|IMP)/,
  },
  {
    title: { he: "ניהול מלאי", en: "Inventory" },
    groups: [
      group("פריטים", "Parts", "LOGPART PART FAMILY_LOG UNIT"),
      group("תנועות מלאי", "Inventory Transactions", "DOCUMENTS_D DOCUMENTS_N DOCUMENTS_P DOCUMENTS_T LOGFILE"),
      group("ייצור", "Production", "SERIAL"),
      group("בקרת מחסנים", "Warehouse Control", "WAREHOUSES SHIPTYPES"),
    ],
    others: /^(PART|LOGPART|WARHS|WAREHOUSE|FAMILY|WTASK|SHIP|PACK|SERN)/,
  },
  {
    title: { he: "שרות ותחזוקה", en: "Customer Service" },
    groups: [group("שרות", "Service", "DOCUMENTS_Q DOCUMENTS_Z SERNUMBERS")],
    others: /^(SERV|CALL|MALF|TECHNIC)/,
  },
  {
    title: { he: "פרויקטים", en: "Projects" },
    groups: [group("ניהול פרויקטים", "Project Management", "DOCUMENTS_p")],
    others: /^PROJ/,
  },
  {
    title: { he: "משאבי אנוש", en: "Human Resources" },
    groups: [group("עובדים", "Personnel", "USERSB")],
    others: /^(EMP|SALARY|PAYROLL|CANDID|COURSE|WORKHOURS|JOB)/,
  },
  {
    title: { he: "מנהל המערכת", en: "System Management" },
    groups: [group("תחזוקת מערכת", "System Maintenance", "USERS COMPANIES BRANCHES COUNTRIES")],
    others: /^(USER|SYS|EFORM|EREP|EPROG|EMENU|ENV|PRIV)/,
  },
  { title: { he: "מסכים נוספים", en: "Other Forms" }, groups: [], others: /^/ },
];
