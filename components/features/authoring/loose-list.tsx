import { Check, Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import type { OfferedValue } from "@/lib/features/authoring/rehearse";
import type { ScenarioStep } from "@/lib/features/scenarios/format";
import { listLooseFigures, replaceFigure } from "@/lib/features/scenarios/loose-figures";
import { reference } from "@/lib/features/scenarios/text-parts";
import styles from "./authoring.module.css";
import { formatFigure, type ValueGroup, ValueMenu } from "./value-menu";

interface Props {
  step: ScenarioStep;
  groups: ValueGroup[];
  onChange(step: ScenarioStep): void;
}

/** The figures of a step that no result gives, for its author to tie or to keep. */
export function LooseList({ step, groups, onChange }: Props): ReactNode {
  const t = useTranslations("authoring.loose");
  const figures = listLooseFigures(step);
  if (figures.length === 0) return null;

  function tie(figure: string, chosen: OfferedValue): void {
    const expression = step.call ? chosen.path : formatFigure(chosen, figure.split(".")[1]?.length ?? 0);
    onChange(replaceFigure(step, figure, reference(expression)));
  }

  return (
    <ul className={styles.loose} aria-label={t("list")}>
      {figures.map((figure) => (
        <li key={figure} data-loose={figure}>
          <span>{t.rich("one", { figure: () => <bdi>{figure}</bdi> })}</span>
          <ValueMenu groups={groups} label={t("tie")} figure={figure} onChoose={(chosen) => tie(figure, chosen)}>
            <Link2 />
          </ValueMenu>
          <Button variant="quiet" onPress={() => onChange({ ...step, fixed: [...(step.fixed ?? []), figure] })}>
            <Check />
            {t("keep")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
