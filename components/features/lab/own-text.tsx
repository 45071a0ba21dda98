import { useQuery } from "@tanstack/react-query";
import { MousePointerClick } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useForms } from "@/components/api/forms";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Choice } from "@/components/features/workbench/choice";
import type { FormViewState } from "@/components/form/state/view-state";
import { useWorkspace } from "@/components/form/state/workspace";
import { Notice } from "@/components/ui/notice";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { type Address, addressId, type Step } from "@/lib/core/catalog/address";
import styles from "./lab.module.css";
import { OwnTextForm } from "./own-text-form";
import { OwnTrialView } from "./own-trial";

// The verdict follows from the log, the journal and the rows, which no one topic covers.
const LOOK_EVERY_MS = 1500;

/** The current row of a form, and of each subform that is open under it. */
function currentRows(viewState: FormViewState | null | undefined, parents: Step[] = []): Address[] {
  if (!viewState?.row || Object.keys(viewState.row).length === 0) return [];
  const step = { form: viewState.form, key: viewState.row };
  return [{ parents, ...step }, ...currentRows(viewState.child, [...parents, step])];
}

function Planter(): ReactNode {
  const t = useTranslations("lab.own");
  const language = useLocale();
  const forms = useForms("").data;
  const rows = useWorkspace(({ tabs }) => tabs).flatMap((tab) => currentRows(tab));
  const [chosen, choose] = useState("");
  const row = rows.find((candidate) => addressId(candidate) === chosen) ?? rows[0];
  if (!row) return <Notice icon={MousePointerClick} layout="bar" title={t("noRow")} />;
  const describeStep = ({ form, key }: Step): string =>
    `${forms?.find((known) => known.form === form)?.title[language] ?? t("subformRow")} \u2068${Object.values(key).join(" / ")}\u2069`;
  const options = rows.map((one) => ({ id: addressId(one), text: [...one.parents, one].map(describeStep).join(", ") }));
  return (
    <OwnTextForm row={row}>
      <div className={`${page.field} ${styles.choice}`}>
        <span>{t("row")}</span>
        <Choice label={t("row")} options={options} value={addressId(row)} onChange={choose} />
      </div>
    </OwnTextForm>
  );
}

export function OwnText(): ReactNode {
  const t = useTranslations("lab.own");
  const status = useStatus().data;
  const simulated = status?.source.simulated === true;
  const { data, error } = useQuery({
    queryKey: ["lab-own-text"],
    queryFn: ({ signal }) => api["lab/own-text"].get(undefined, { signal }),
    enabled: simulated,
    refetchOnMount: "always",
    refetchInterval: ({ state }) => (state.data?.trial?.removed === false ? LOOK_EVERY_MS : false),
  });
  const isPlanted = data?.trial?.removed === false;
  return (
    <>
      {!isPlanted && (
        <section className={page.section}>
          <p className={page.muted}>{t(simulated ? "about" : "simulatorOnly")}</p>
          {data && status?.operator && <Planter />}
        </section>
      )}
      {error && <ProblemNotice problem={error} layout="bar" />}
      {data?.trial && <OwnTrialView trial={data.trial} />}
    </>
  );
}
