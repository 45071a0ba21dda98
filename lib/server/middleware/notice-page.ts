import { LANGUAGES } from "@/lib/core/text/language";
import { type Messages, messages } from "@/messages";

export type Notice = keyof Messages["gate"]["notices"];

const STYLE = `
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #e9eff2; color: #212529; font: 16px/1.5 system-ui, sans-serif }
main { inline-size: min(24rem, 88vw); background: #fff; border: 1px solid #bfd0d7; border-radius: 6px; overflow: hidden; padding-block-end: 1.25rem }
h1 { margin: 0 0 1.25rem; padding: 1rem 1.5rem; background: #2e4049; color: #fff; font-size: 1.125rem; text-align: center }
p, form { margin: .75rem 1.5rem }
b { display: block }
label, input, button { display: block; box-sizing: border-box; inline-size: 100%; font: inherit }
input { margin-block: .25rem 1rem; padding: .5rem; border: 1px solid #566872; border-radius: 4px }
button { padding: .5rem; border: 0; border-radius: 4px; background: #00709e; color: #fff; cursor: pointer }`;

/**
 * The page for someone who is not let in, in both languages since theirs is not known. It stands outside the app,
 * whose shell needs a sign-in, and holds only our own fixed text.
 */
export function noticePage(notice: Notice, asksPassword: boolean): string {
  const paragraphs = LANGUAGES.map((language) => {
    const { message, hint } = messages[language].gate.notices[notice];
    return `<p lang="${language}" dir="auto"><b>${message}</b> ${hint}</p>`;
  });
  const both = (word: "password" | "submit"): string =>
    LANGUAGES.map((language) => messages[language].gate[word]).join(" · ");
  const form = `<form method="post"><label>${both("password")}<input type="password" name="password" dir="ltr" autocomplete="current-password" required autofocus></label><button>${both("submit")}</button></form>`;
  return `<!doctype html><html lang="he" dir="rtl"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Priority Showroom</title><link rel="icon" href="/icon.svg"><style>${STYLE}</style><main><h1>Priority Showroom</h1><div role="alert">${paragraphs.join("")}</div>${asksPassword ? form : ""}</main></html>`;
}
