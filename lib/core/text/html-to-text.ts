import type { HtmlToTextOptions } from "html-to-text";
import { loadPackage } from "@/lib/core/packages/load-package";

/** The words of a remark, unwrapped. Markup that is nested without end is cut, since it would overflow the stack. */
export function createHtmlToText(selectors?: HtmlToTextOptions["selectors"]): (html: string) => string {
  let convert: ((html: string) => string) | undefined;
  return (html) => {
    convert ??= loadPackage("html-to-text").compile({
      wordwrap: false,
      limits: { maxDepth: 100 },
      selectors: selectors ?? [],
    });
    return convert(html);
  };
}

export const htmlToText = createHtmlToText();
