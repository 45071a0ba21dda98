import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { getDirection } from "@/lib/core/display/value";
import type { Problem } from "@/lib/core/errors/failure";
import styles from "./notice.module.css";

/** Text that exists only in English, such as a program's own words. Another language's screen folds it away. */
export function EnglishText({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("problems");
  const text = (
    <bdi lang="en" dir="ltr">
      {children}
    </bdi>
  );
  if (useLocale() === "en") return text;
  return (
    <details className={styles.detail}>
      <summary>{t("technical")}</summary>
      {text}
    </details>
  );
}

/** What another program said, such as a model's provider, which is in English unless it is in Hebrew. */
export function QuotedText({ text }: { text: string }): ReactNode {
  const isSentence = /[a-z]{2} [a-z]{2}/.test(text) && getDirection(text) !== "rtl";
  return isSentence ? <EnglishText>{text}</EnglishText> : <bdi>{text}</bdi>;
}

/** A problem's message. One that an earlier version stored has only its English. */
export function ProblemMessage({ problem }: { problem: Problem }): ReactNode {
  const language = useLocale();
  const text = (problem.reason ?? problem.localizedMessage)?.[language];
  return text ?? <EnglishText>{problem.message}</EnglishText>;
}

/** For a mistake in a file that somebody wrote, who needs the English too: it names the setting and the values. */
export function ProblemText({ problem: { kind, localizedMessage, message, hint } }: { problem: Problem }): ReactNode {
  const t = useTranslations("problems");
  const language = useLocale();
  return (
    <>
      {language !== "en" && (localizedMessage?.[language] ?? t(`${kind}.title`))}
      <EnglishText>
        {message} {hint}
      </EnglishText>
    </>
  );
}
