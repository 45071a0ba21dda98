import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import bar from "@/components/shell/top-bar.module.css";
import type { Recording } from "@/lib/features/replay/recording";

export function SourceBadge({ source }: Pick<Recording, "source">): ReactNode {
  const t = useTranslations("replay.source");
  const kind = source.simulated ? "simulated" : "live";
  return (
    <span className={bar.badge} data-source={kind}>
      {t(kind)}
    </span>
  );
}
