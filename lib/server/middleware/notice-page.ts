import { DIRECTIONS, LANGUAGES, type Language } from "@/lib/core/text/language";
import { type Messages, messages } from "@/messages";

export type Notice = keyof Messages["gate"]["notices"];

const STYLE = `
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #e9eff2; color: #212529; font: 16px/1.5 system-ui, sans-serif }
main { inline-size: min(26rem, 92vw); margin-block: 1rem; background: #fff; border: 1px solid #bfd0d7; border-radius: 6px; overflow: hidden; padding-block-end: .75rem; overflow-wrap: anywhere }
h1 { margin: 0 0 1.25rem; padding: 1rem 1.5rem; background: #2e4049; color: #fff; font-size: 1.125rem; text-align: center }
p, form, ul { margin: .75rem 1.5rem }
ul { padding-inline-start: 1.25rem }
b, code { display: block }
label, input, button { display: block; box-sizing: border-box; inline-size: 100%; font: inherit }
input { margin-block: .25rem 1rem; padding: .6rem; border: 1px solid #566872; border-radius: 4px }
button { margin-block: .5rem; padding: .6rem; border: 1px solid #00709e; border-radius: 4px; background: #00709e; color: #fff; cursor: pointer }
.second, .quiet { background: none; color: #00709e }
.quiet { border: 0; text-decoration: underline }
.caution { padding: .6rem .8rem; border-radius: 4px; background: #fff4d1 }`;

/** A page that stands outside the app, whose shell needs a sign-in. It runs no script. */
export function gatePage(language: Language, html: string): string {
  const direction = DIRECTIONS[language];
  return `<!doctype html><html lang="${language}" dir="${direction}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Priority Showroom</title><link rel="icon" href="/icon.svg"><style>${STYLE}</style><main><h1>Priority Showroom</h1>${html}</main></html>`;
}

/** The page for someone who is not let in, in both languages since theirs is not known. */
export function noticePage(notice: Notice, html = ""): string {
  const paragraphs = LANGUAGES.map((language) => {
    const { message, hint } = messages[language].gate.notices[notice];
    return `<p lang="${language}" dir="auto"><b>${message}</b> ${hint}</p>`;
  });
  return gatePage("he", `<div role="alert">${paragraphs.join("")}</div>${html}`);
}
