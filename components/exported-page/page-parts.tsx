// biome-ignore-all lint/performance/noImgElement: the page has no Next, and its pictures are inside it
import { type ReactNode, useEffect, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Moment } from "@/components/ui/moment";
import { useDisplayName } from "@/components/ui/use-display-name";
import { textIn } from "@/lib/core/activity/conversation";
import type { Presenter } from "@/lib/core/policy/branding";
import type { PageChapter, PageContent } from "@/lib/features/export/page-content";
import styles from "./exported-page.module.css";

export function PageBar({ content: { branding }, chapter }: { content: PageContent; chapter: PageChapter }): ReactNode {
  const language = useLocale();
  const displayName = useDisplayName();
  const { run, source } = chapter.recording;
  // A real company's own code stays beside a profile's name for it.
  const recorded = branding.name && source.simulated ? undefined : displayName(textIn(source.company, language));
  return (
    <header className={styles.bar}>
      {branding.logo && <img className={styles.logo} src={branding.logo} alt="" />}
      <bdi>{[branding.name?.[language], recorded].filter(Boolean).join(" · ")}</bdi>
      <h1>
        <bdi>{chapter.title}</bdi>
      </h1>
      <Moment at={run.startedAt} dated />
    </header>
  );
}

interface ListProps {
  chapters: PageChapter[];
  open: number;
  onOpen(index: number): void;
}

export function ChapterList({ chapters, open, onOpen }: ListProps): ReactNode {
  const t = useTranslations("exported");
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, []);
  return (
    <nav className={styles.chapters} aria-label={t("chapters")}>
      {chapters.map(({ title }, index) => (
        <button
          key={index}
          ref={index === open ? current : undefined}
          type="button"
          aria-current={index === open || undefined}
          onClick={() => onOpen(index)}
        >
          <bdi>{title}</bdi>
        </button>
      ))}
    </nav>
  );
}

export function PresenterCard({ presenter: { name, phone, email, logo } }: { presenter: Presenter }): ReactNode {
  const t = useTranslations("exported");
  const language = useLocale();
  return (
    <address className={styles.presenter}>
      {logo && <img className={styles.logo} src={logo} alt="" />}
      {t("contact")}
      {name && <b>{name[language]}</b>}
      {phone && (
        <a dir="ltr" href={`tel:${phone.replace(/[^\d+]/g, "")}`}>
          {phone}
        </a>
      )}
      {email && <a href={`mailto:${email}`}>{email}</a>}
    </address>
  );
}
