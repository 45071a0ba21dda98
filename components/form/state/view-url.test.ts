import { expect, test } from "vitest";
import type { FormViewState } from "./view-state";
import { formInPath, viewStateFromUrl, viewUrl } from "./view-url";

test("a link keeps the query, the order and the row of every level, whatever the keys hold", () => {
  const viewState: FormViewState = {
    form: "DOCUMENTS_p",
    example: { CDES: '*בע"מ & Co*', QPRICE: ">=1,000" },
    sort: { field: "CURDATE", direction: "desc" },
    row: { DOCNO: "T#0/98+&sub=X", TYPE: "" },
    child: { form: "LINES", example: {}, view: "record", row: { DAY: "2026-05-01T00:00:00+03:00" } },
  };
  const { pathname, search } = new URL(viewUrl(viewState), "http://localhost");
  expect(viewStateFromUrl(formInPath(pathname) ?? "", search)).toMatchObject(viewState);
});
