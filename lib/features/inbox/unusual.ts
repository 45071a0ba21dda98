import type { Form } from "@/lib/core/catalog/form";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Estimate } from "@/lib/core/writes/preview/preview";
import type { Write } from "@/lib/core/writes/write";

/** How many times the largest earlier document a total must be to stand out. */
const LARGER_TIMES = 2;
/** How many times its old value a number must become, or the reverse. A slip of one digit is ten. */
const JUMP_TIMES = 5;
const LARGE_DISCOUNT = 10;

type Remark = Localized | false | undefined;

function judgeTotal({ total, currency, credit, history }: Estimate): Remark[] {
  const left = credit?.after ?? (credit?.currency === currency ? (credit.left ?? credit.limit) - (total ?? 0) : 0);
  const largest = history?.largest ?? 0;
  return [
    credit && left < 0 && localize("inbox.unusual.overCredit", { amount: -left, currency: credit.currency }),
    history?.count === 0 && localize("inbox.unusual.first"),
    total !== undefined &&
      largest > 0 &&
      total >= largest * LARGER_TIMES &&
      localize("inbox.unusual.larger", { times: Math.floor(total / largest), largest, currency }),
    total !== undefined && total < 0 && localize("inbox.unusual.negative"),
  ];
}

function judgeLines({ lines }: Estimate): Remark[] {
  return lines.flatMap(({ part: code, price, usualPrice, discount = 0, short, stock = 0, quantity }) => {
    const part = isolated(code);
    return [
      price !== undefined &&
        usualPrice !== undefined &&
        localize("inbox.unusual.price", { part, price, usual: usualPrice }),
      discount >= LARGE_DISCOUNT && localize("inbox.unusual.discount", { part, discount }),
      short && localize("inbox.unusual.short", { part, quantity, stock }),
    ];
  });
}

function judgeValues({ values, before, parents, preview }: Write, form: Form | undefined): Remark[] {
  const discount = preview?.estimate && parents.length === 0 ? Number(values.PERCENT) : 0;
  const jumps = form?.fields.map(({ name, label }) => {
    const [was, is] = [before?.[name], values[name]];
    if (typeof was !== "number" || typeof is !== "number" || was === 0) return false;
    const isJump = Math.abs(is) >= Math.abs(was) * JUMP_TIMES || Math.abs(was) >= Math.abs(is) * JUMP_TIMES;
    return isJump && localize("inbox.unusual.jump", { label, was, is });
  });
  return [discount >= LARGE_DISCOUNT && localize("inbox.unusual.wholeDiscount", { discount }), ...(jumps ?? [])];
}

/** What an approver should look at twice, from what was read when the write was asked for. `form` is the written one. */
export function listUnusual(write: Write, form: Form | undefined): Localized[] {
  const { identical, preview } = write;
  const key = isolated(Object.values(identical?.key ?? {}).join(" / "));
  return [
    identical && localize("writes.identical", { status: identical.status, key }),
    ...(preview?.estimate ? [...judgeTotal(preview.estimate), ...judgeLines(preview.estimate)] : []),
    ...judgeValues(write, form),
  ].filter((remark) => !!remark);
}
