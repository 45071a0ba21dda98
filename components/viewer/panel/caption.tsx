import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import { useActivity } from "@/components/viewer/source";
import { textIn } from "@/lib/core/activity/conversation";
import styles from "./caption.module.css";

/** The current run's latest caption, in a band under the forms. */
export function Caption(): ReactNode {
  const language = useLocale();
  const caption = useActivity(({ entries, runs, run }) =>
    runs.some(({ id, endedAt }) => id === run && endedAt)
      ? undefined
      : entries.findLast((entry) => entry.kind === "caption" && entry.run === run),
  );
  const text = caption?.kind === "caption" && textIn(caption.text, language);
  return (
    <div className={styles.band} aria-live="polite">
      {text && (
        <p key={caption.id} className={styles.caption} data-caption>
          {text}
        </p>
      )}
    </div>
  );
}
