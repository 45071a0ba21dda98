import type { Tool } from "@modelcontextprotocol/client";
import { useMutation } from "@tanstack/react-query";
import { Check, PenLine, Play, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, TextArea } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { EnglishText } from "@/components/ui/problem-text";
import { StatusBadge } from "@/components/ui/status-badge";
import type { ToolAnswer } from "@/lib/features/agents/connect";
import {
  type ArgumentDraft,
  argumentsInJson,
  buildArguments,
  emptyDraft,
  type JsonSchema,
  Mistake,
  useBench,
} from "./draft";
import { SchemaField } from "./schema-fields";
import styles from "./tools.module.css";
import page from "./workbench.module.css";

function AnswerCard({ answer, error }: { answer?: ToolAnswer; error: Error | null }): ReactNode {
  const t = useTranslations("workbench.tools");
  return (
    <section className={`${page.card} ${styles.answer}`} aria-label={t("answer")}>
      <header aria-live="polite">
        <h2>{t("answer")}</h2>
        {answer && (
          <StatusBadge tone={answer.isError ? "danger" : "success"} icon={answer.isError ? X : Check}>
            {t(answer.isError ? "failed" : "succeeded")}
          </StatusBadge>
        )}
      </header>
      {error && <ProblemNotice layout="bar" problem={error} />}
      {answer ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <pre dir="ltr" tabIndex={0} className={page.code}>
          {JSON.stringify(JSON.parse(answer.text), null, 2)}
        </pre>
      ) : (
        !error && <p className={page.empty}>{t("empty")}</p>
      )}
    </section>
  );
}

export function ToolCall({ role, tool }: { role: string; tool: Tool }): ReactNode {
  const t = useTranslations("workbench.tools");
  const operator = useStatus().data?.operator === true;
  const schema = tool.inputSchema as JsonSchema;
  const { draft, json } = useBench(({ typed }) => typed[tool.name]) ?? { draft: emptyDraft(schema) };
  const [mistake, setMistake] = useState<Mistake>();
  const call = useMutation({
    mutationFn: (input: Record<string, unknown>) => api["workbench/tools"].post({ role, tool: tool.name, input }),
  });

  function type(next: ArgumentDraft, text?: string): void {
    setMistake(undefined);
    useBench.setState(({ typed }) => ({ typed: { ...typed, [tool.name]: { draft: next, json: text } } }));
  }

  function withArguments(use: (input: Record<string, unknown>) => void): void {
    try {
      use(json === undefined ? buildArguments(schema, draft) : argumentsInJson(json));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      setMistake(error);
    }
  }

  return (
    <div className={styles.call}>
      <Form
        className={`${page.card} ${styles.form}`}
        aria-label={tool.name}
        onSubmit={(event) => {
          event.preventDefault();
          if (operator && !call.isPending) withArguments(call.mutate);
        }}
      >
        <div className={page.small}>
          <EnglishText>{tool.description}</EnglishText>
        </div>
        {!tool.annotations?.readOnlyHint && <Notice layout="bar" tone="warning" icon={PenLine} title={t("writes")} />}
        {json === undefined ? (
          <SchemaField schema={schema} path="" value={draft} onChange={(next) => type(next)} />
        ) : (
          <TextArea
            aria-label={t("json")}
            dir="ltr"
            rows={14}
            spellCheck={false}
            className={`${page.input} ${styles.json}`}
            value={json}
            onChange={({ target }) => type(draft, target.value)}
          />
        )}
        {mistake && (
          <Notice
            layout="bar"
            tone="danger"
            icon={TriangleAlert}
            title={t(`mistakes.${mistake.fault}`, { where: `\u2066${mistake.where}\u2069` })}
          />
        )}
        <div className={styles.actions}>
          <Button type="submit" variant="primary" isDisabled={!operator} isPending={call.isPending}>
            {call.isPending ? <Spinner /> : <Play className="mirrored" />}
            {t("call")}
          </Button>
          {json === undefined ? (
            <Button onPress={() => withArguments((input) => type(draft, JSON.stringify(input, null, 2)))}>
              {t("asJson")}
            </Button>
          ) : (
            <Button onPress={() => type(draft)}>{t("asForm")}</Button>
          )}
          <Button variant="quiet" onPress={() => type(emptyDraft(schema))}>
            {t("clear")}
          </Button>
        </div>
      </Form>
      <AnswerCard answer={call.data} error={call.error} />
    </div>
  );
}
