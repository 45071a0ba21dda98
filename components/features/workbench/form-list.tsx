import { useQuery } from "@tanstack/react-query";
import { Check, CircleDashed, Download, Lock, Play, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Input, Radio, RadioGroup, SearchField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { useForms } from "@/components/api/forms";
import { api } from "@/components/api/request";
import { FormLink } from "@/components/shell/form-link";
import { Button, IconButton } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { StatusBadge } from "@/components/ui/status-badge";
import type { ProbedForm } from "@/lib/features/diagnostics/probe";
import { downloadAddress } from "@/lib/server/api-client";
import styles from "./form-list.module.css";
import { JobProgress, useJob } from "./job-control";
import { Lead } from "./parts";
import page from "./workbench.module.css";

const FILTERS = ["all", "open", "closed", "unknown"] as const;
const LOOKS = {
  open: { tone: "success", icon: Check },
  closed: { tone: "warning", icon: Lock },
  unknown: { tone: "neutral", icon: CircleDashed },
} as const;
const AT_A_TIME = 100;

function FormRow({ probed, onTry }: { probed: ProbedForm; onTry?(): void }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const { form, title, availability, problem } = probed;
  return (
    <tr>
      <td>
        <FormLink form={form}>
          <bdi>{title[language]}</bdi>
        </FormLink>
      </td>
      <td className={page.muted}>
        <bdi>{form}</bdi>
      </td>
      <td>
        <StatusBadge {...LOOKS[availability]}>{t(`workbench.forms.states.${availability}`)}</StatusBadge>{" "}
        {problem && (
          <span
            className={page.small}
            title={language === "en" ? problem.message : problem.localizedMessage?.[language]}
          >
            {t(`problems.${problem.kind}.title`)}
          </span>
        )}
      </td>
      <td>
        <IconButton icon={RotateCw} label={t("workbench.forms.one", { form })} isDisabled={!onTry} onPress={onTry} />
      </td>
    </tr>
  );
}

export function FormList(): ReactNode {
  const t = useTranslations("workbench.forms");
  const job = useJob("probe", api["workbench/probe"]);
  const [filter, setFilter] = useState("all");
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const found = useForms(query).data;
  const {
    data: forms,
    error,
    refetch,
  } = useQuery({
    queryKey: ["forms", "probed"],
    queryFn: ({ signal }) => api["workbench/forms"].get(undefined, { signal }),
  });
  if (!forms) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;

  const inState = (list: ProbedForm[], state: string): ProbedForm[] =>
    list.filter(({ availability }) => state === "all" || availability === state);
  const byName = new Map(forms.map((probed) => [probed.form, probed]));
  const matching = inState(found?.flatMap(({ form }) => byName.get(form) ?? []) ?? forms, filter);
  const untried = inState(forms, "unknown").length;
  return (
    <>
      <Lead text={t("about")}>
        <Button variant="primary" isDisabled={!job.canStart} onPress={() => job.start({ again: untried === 0 })}>
          <Play className="mirrored" />
          {untried > 0 ? t("probe", { count: untried }) : t("again")}
        </Button>
        <Button onPress={() => location.assign(downloadAddress("workbench/csv", undefined))}>
          <Download />
          {t("export")}
        </Button>
      </Lead>
      <JobProgress job={job} />
      <div className={styles.filters}>
        <RadioGroup aria-label={t("show")} orientation="horizontal" value={filter} onChange={setFilter}>
          {FILTERS.map((state) => (
            <Radio key={state} value={state} className={styles.filter}>
              <strong>{inState(forms, state).length.toLocaleString("en")}</strong> {t(`filters.${state}`)}
            </Radio>
          ))}
        </RadioGroup>
        <SearchField aria-label={t("search")} value={query} onChange={setQuery}>
          <Input placeholder={t("search")} className={page.input} />
        </SearchField>
      </div>
      <div className={page.card}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th>{t("form")}</th>
              <th>{t("name")}</th>
              <th colSpan={2}>{t("state")}</th>
            </tr>
          </thead>
          <tbody>
            {matching.slice(0, shown).map((probed) => (
              <FormRow
                key={probed.form}
                probed={probed}
                onTry={job.canStart ? () => job.start({ forms: [probed.form] }) : undefined}
              />
            ))}
          </tbody>
        </table>
        {matching.length === 0 && <p className={page.empty}>{t("none")}</p>}
      </div>
      {matching.length > shown && (
        <Button onPress={() => setShown(shown + AT_A_TIME)}>{t("more", { count: matching.length - shown })}</Button>
      )}
    </>
  );
}
