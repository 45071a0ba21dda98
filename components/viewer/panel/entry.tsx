import { Bot, CircleCheck, CircleStop, CircleX } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { QuotedText } from "@/components/ui/problem-text";
import { type Entry, type Side, type Text, textIn } from "@/lib/core/activity/conversation";
import styles from "./entry.module.css";
import { ReplyText } from "./reply-text";
import { useRun } from "./run-heading";

/** `dir="auto"` goes by the first letter, and a Hebrew sentence often opens with a Latin record number. */
function getDirection(text: Text): "rtl" | "ltr" | undefined {
  if (typeof text !== "string") return undefined;
  const words = (script: RegExp): number => text.match(script)?.length ?? 0;
  return words(/\p{Script=Hebrew}+/gu) > words(/\b[A-Z]?[a-z]+\b/g) ? "rtl" : "ltr";
}

function Comparison({ id, sides }: { id: number; sides: Side[] }): ReactNode {
  const t = useTranslations("conversation");
  const language = useLocale();
  return (
    <section className={styles.comparison} data-entry={id} aria-label={t("comparison")}>
      {sides.map(({ label, value, note, tone }, index) => (
        <dl key={index} data-tone={tone}>
          <dt>
            {tone === "wrong" && <CircleX />}
            {tone === "right" && <CircleCheck />}
            {textIn(label, language)}
          </dt>
          <dd className={styles.value}>{textIn(value, language)}</dd>
          {note && <dd>{textIn(note, language)}</dd>}
        </dl>
      ))}
    </section>
  );
}

export const EntryView = memo(function EntryView({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("conversation");
  const language = useLocale();
  const speaker = useRun(entry.run)?.kind ?? "outside";
  const added = entry.added && <span className={styles.flag}>{t("added")}</span>;
  switch (entry.kind) {
    case "question":
      return (
        <section className={styles.question} data-entry={entry.id} aria-label={t("question")}>
          <p dir={getDirection(entry.text)}>{textIn(entry.text, language)}</p>
          {added}
        </section>
      );
    case "reply":
      return (
        <section
          className={styles.reply}
          data-entry={entry.id}
          aria-label={t(`reply.${speaker}`)}
          aria-busy={entry.state === "streaming"}
        >
          <header>
            <Bot />
            {t(`reply.${speaker}`)}
            {added}
            {entry.state === "stopped" && <span className={styles.flag}>{t("stopped")}</span>}
          </header>
          <div dir={getDirection(entry.text)}>
            <ReplyText markdown={textIn(entry.text, language)} run={entry.run} />
          </div>
        </section>
      );
    case "stop":
      return (
        <section className={styles.stop} data-entry={entry.id} aria-label={t("stopped")}>
          <header>
            <CircleStop />
            {t("stopped")}
          </header>
          <p>{textIn(entry.text, language)}</p>
          {entry.detail && (
            <blockquote>
              <QuotedText text={entry.detail} />
            </blockquote>
          )}
        </section>
      );
    case "note":
      return (
        <p className={styles.stop} role="note">
          {textIn(entry.text, language)}
        </p>
      );
    case "comparison":
      return <Comparison id={entry.id} sides={entry.sides} />;
    case "caption":
      return null;
  }
});
