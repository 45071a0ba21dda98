import DOMPurify from "dompurify";

const TAGS = `a b blockquote br code div em font h1 h2 h3 h4 h5 h6 hr i img li ol p pre s small span strong sub sup
  table tbody td tfoot th thead tr u ul`.split(/\s+/);
const ATTRIBUTES = "align alt color colspan dir hidden href rowspan src style".split(" ");
/** None of these can name an address, or place text outside its own box. */
const STYLES = `background-color color direction font-size font-style font-weight opacity text-align
  text-decoration-line visibility`.split(/\s+/);
const INLINE_PICTURE = /^data:image\/(png|jpeg|gif|webp);base64,/;

function keepPlainStyles(element: HTMLElement): void {
  const { style } = element;
  const kept = STYLES.map((name) => [name, style.getPropertyValue(name)] as const);
  if (style.display === "none") element.hidden = true;
  element.removeAttribute("style");
  for (const [name, value] of kept) style.setProperty(name, value);
}

/** The words of the comments and scripts that were just removed, as hidden text. Word's own comments are not words. */
function unshownText(inert: Document): HTMLElement[] {
  return DOMPurify.removed
    .flatMap((removed) => ("element" in removed ? removed.element : []))
    .filter(({ nodeName }) => ["#comment", "SCRIPT", "TEMPLATE"].includes(nodeName))
    .map((node) => (node instanceof HTMLTemplateElement ? node.content : node).textContent?.trim() ?? "")
    .filter((text) => text.includes(" ") && !text.startsWith("["))
    .map((textContent) => Object.assign(inert.createElement("p"), { textContent, hidden: true }));
}

/**
 * Remarks are written by anyone. What this returns runs no script and loads nothing: it is made in a document that
 * has no window, and a picture that is not inside the text gives way to `missingPicture`.
 */
export function sanitise(html: string, missingPicture: string): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS: TAGS,
      ALLOWED_ATTR: ATTRIBUTES,
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      FORCE_BODY: true,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  fragment.append(...unshownText(fragment.ownerDocument));
  for (const element of fragment.querySelectorAll<HTMLElement>("[style]")) keepPlainStyles(element);
  for (const picture of fragment.querySelectorAll("img")) {
    if (INLINE_PICTURE.test(picture.getAttribute("src") ?? "")) picture.alt ||= "";
    else picture.replaceWith(missingPicture);
  }
  for (const link of fragment.querySelectorAll("a")) {
    const href = link.getAttribute("href") ?? "";
    if (/^(https?:\/\/|mailto:)/i.test(href)) Object.assign(link, { target: "_blank", rel: "noreferrer", title: href });
    else link.removeAttribute("href");
  }
  return fragment;
}
