interface Names {
  forms: readonly string[];
  fields: readonly string[];
}

const PART_LIST_PRICES = ["LOGPART", "PART"].flatMap((form) =>
  ["BASEPLPRICE", "BASEPLCODE", "VATPRICE", "WSPLPRICE", "WSPLCODE"].map((field) => `${form}.${field}`),
);

/** Where Priority shows a form's data under another name. The schema does not tell. */
const SAME_DATA = new Map<string, Partial<Names>>([
  ["PRICELIST", { forms: ["PARTPRICE2", "PARTINCUSTPLISTS", "CUSTPARTPRICE"], fields: PART_LIST_PRICES }],
]);

/** The forms and fields, with every other place that holds those forms' data. */
export function withSameData({ forms, fields }: Names): Names {
  const others = forms.flatMap((form) => SAME_DATA.get(form) ?? []);
  return {
    forms: [...forms, ...others.flatMap((other) => other.forms ?? [])],
    fields: [...fields, ...others.flatMap((other) => other.fields ?? [])],
  };
}
