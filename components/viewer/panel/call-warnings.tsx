import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useSource } from "@/components/viewer/source";
import type { Call, CallDetail } from "@/lib/core/activity/call";
import { listWarnings } from "@/lib/core/activity/warnings";
import styles from "./call-card.module.css";

export function hasFigure({ tool, status }: Call): boolean {
  return ["count_records", "aggregate_records"].includes(tool) && ["done", "partial"].includes(status);
}

/** What the agent was told beside a result. Of a warning that the log has only in English, Hebrew says where it is. */
export function useWarnings(call: CallDetail | undefined): string[] {
  const t = useTranslations("panel");
  const language = useLocale();
  const { localized, english } = listWarnings(call);
  const others = language === "en" || english.length === 0 ? english : [t("englishWarning")];
  return [...localized.map((warning) => warning[language]), ...others];
}

/** A count's or a total's warnings, such as that it mixes currencies. */
export function CallWarnings({ call }: { call: Call }): ReactNode {
  return useWarnings(useSource().useCallDetail(call).data).map((text) => (
    <p key={text} className={styles.warning} data-warning>
      {text}
    </p>
  ));
}
