interface Names {
  forms: readonly string[];
  fields: readonly string[];
}

const ACCOUNTS = `ACCOUNTS_BY_ACNGROUP ACCOUNTS_BY_TRIALBAL ACCOUNTSTREE ACCOUNTBANK REMITTO ACCFNCITEMS ACCFNCITEMS2
  ACCFNCITEMS4 ARFNCITEMS3`;

/** Where Priority shows a form's data under another name, as FORM or FORM.FIELD. The schema does not tell. */
const SAME_DATA = new Map(
  Object.entries({
    PRICELIST: `PARTPRICE PARTPRICE2 PARTINCUSTPLISTS MANPRICELIST CUSTPLIST CUSTPLISTONE CUSTPARTPRICE CUSTPARTPRICEONE
      LOGPARTCUST LOGPART.BASEPLPRICE LOGPART.BASEPLCODE LOGPART.VATPRICE LOGPART.WSPLPRICE LOGPART.WSPLCODE`,
    SUPPRICELIST: "SPARTPRICE PARTINPLISTS PARTINFOBPLISTS SUPPLIST",
    CURRENCIES: "CURRHIS CURREG CURREGITEMS",
    TAXES: "TAXPERCENT TAXCOMPONENTS",
    ACCOUNTS,
    ACCOUNTS_RECEIVABLE: ACCOUNTS,
    ACCOUNTS_PAYABLE: ACCOUNTS,
    USERSB: "USERSB_ONE USERSBSALARY USERSC",
    WAREHOUSES: "WAREHOUSESZOOM",
    BRANCHES: "BRANCHESUSERS",
    SYSCONST: "TRSYSCONST",
    LOGPART: "PART FAMILY_LOGPART",
  }),
);

/** The forms and fields, with every other place that holds those forms' data. */
export function withSameData({ forms, fields }: Names): Names {
  const others = forms.flatMap((form) => SAME_DATA.get(form)?.split(/\s+/) ?? []);
  return {
    forms: [...forms, ...others.filter((name) => !name.includes("."))],
    fields: [...fields, ...others.filter((name) => name.includes("."))],
  };
}
