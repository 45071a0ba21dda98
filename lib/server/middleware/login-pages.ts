import { MIN_PASSWORD_LENGTH } from "@/lib/core/auth/passwords";
import type { Person } from "@/lib/core/auth/person";
import { escapeHtml } from "@/lib/core/text/escape-html";
import { isolated } from "@/lib/core/text/isolated";
import { LANGUAGES } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import { messages } from "@/messages";
import { gatePage } from "./notice-page";

interface LoginForm {
  /** As it was typed. Without it, only the shared password is asked for. */
  name?: string;
  takesShared?: boolean;
  action?: string;
}

export function loginForm({ name, takesShared, action }: LoginForm): string {
  const both = (word: "name" | "password" | "submit" | "shared", between = " · "): string =>
    LANGUAGES.map((language) => `<bdi lang="${language}">${messages[language].gate[word]}</bdi>`).join(between);
  const asksName = name !== undefined;
  const nameField = `<label>${both("name")}<input name="name" value="${escapeHtml(name ?? "")}" dir="auto" autocomplete="username" ${takesShared ? "" : "required"} ${name ? "" : "autofocus"}></label>`;
  return `<form method="post" ${action ? `action="${action}"` : ""}>${asksName ? nameField : ""}
    <label>${both("password")}<input type="password" name="password" dir="ltr" autocomplete="current-password" required autofocus></label>
    <button>${both("submit")}</button></form>${asksName && takesShared ? `<p><small>${both("shared", "<br>")}</small></p>` : ""}`;
}

export function invitationPage({ name, language }: Person, fault?: "tooShort" | "differ"): string {
  const t = getTranslator(language, "people.invitation");
  const say = (key: Parameters<typeof t>[0]): string =>
    escapeHtml(t(key, { name: isolated(name), count: MIN_PASSWORD_LENGTH }));
  const field = (key: "password" | "again"): string =>
    `<label>${say(key)}<input type="password" name="${key}" dir="ltr" autocomplete="new-password" required></label>`;
  return gatePage(
    language,
    `<p><b>${say("welcome")}</b> ${say("about")}</p>${fault ? `<p role="alert" class="caution">${say(fault)}</p>` : ""}
    <form method="post"><label>${say("name")}<input value="${escapeHtml(name)}" dir="auto" autocomplete="username" readonly></label>
    ${field("password")}${field("again")}<button>${say("submit")}</button></form>`,
  );
}
