import type { Person } from "@/lib/core/auth/person";
import { isLoopback } from "@/lib/core/odata/tenant";
import { escapeHtml } from "@/lib/core/text/escape-html";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import { LOGOUT_PATH } from "@/lib/server/middleware/authorize";
import { gatePage } from "@/lib/server/middleware/notice-page";

interface Question {
  person: Person;
  company: string;
  /** What the program calls itself, which nothing vouches for. */
  program: string;
  /** The host of its metadata document, if it has one. */
  publisher?: string;
  /** Where the browser will take the code. */
  target: URL;
  abilities: Localized[];
  /** This page's own. */
  url: URL;
}

export function consentPage({ person, company, program, publisher, target, abilities, url }: Question): string {
  const { language } = person;
  const t = getTranslator(language, "people.consent");
  const isSite = /^https?:$/.test(target.protocol) && !isLoopback(target.hostname);
  const values = {
    name: isolated(person.name),
    program: isolated(program),
    company: isolated(company),
    publisher: isolated(publisher ?? ""),
    target: isolated(isSite || isLoopback(target.hostname) ? target.host : target.protocol),
  };
  const say = (key: Parameters<typeof t>[0]): string => escapeHtml(t(key, values));
  return gatePage(
    language,
    `<p><b>${say("asks")}</b></p>
    <p>${say("willBeAble")}</p>
    <ul>${abilities.map((ability) => `<li>${escapeHtml(ability[language])}</li>`).join("")}</ul>
    <p class="caution">${say(isSite ? "toSite" : "toThisDevice")} ${say(publisher ? "publishedBy" : "nameUnchecked")}</p>
    <p>${say("later")}</p>
    <form method="post"><input type="hidden" name="person" value="${person.id}">
      <button name="answer" value="allow">${say("allow")}</button>
      <button name="answer" value="deny" class="second">${say("deny")}</button>
    </form>
    <form method="post" action="${LOGOUT_PATH}?${new URLSearchParams({ next: url.pathname })}">
      <button class="quiet">${say("notYou")}</button>
    </form>`,
  );
}
