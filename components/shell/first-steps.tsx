import { Circle, CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Spinner } from "@/components/ui/loading";
import { listSteps } from "@/lib/core/catalog/first-steps";
import type { CatalogStatus } from "@/lib/core/catalog/loader";
import styles from "./first-steps.module.css";

const ICONS = { done: CircleCheck, running: Spinner, failed: CircleX, waiting: Circle };

/** How far a first start on a tenant has come, and what to do about the step that failed. */
export function FirstSteps({ catalog }: { catalog: CatalogStatus }): ReactNode {
  const t = useTranslations("tenant.steps");
  return (
    <ol className={styles.steps} aria-label={t("title")}>
      {listSteps(catalog).map(({ step, state, advice }) => {
        const Icon = ICONS[state];
        return (
          <li key={step} data-state={state}>
            <Icon />
            <span>
              {t(`names.${step}`)}
              {state !== "waiting" && `: ${t(`states.${state}`)}`}
            </span>
            {advice && <p>{t(`advice.${advice}`)}</p>}
          </li>
        );
      })}
    </ol>
  );
}
