import { type ReactNode, useEffect } from "react";
import { useForm } from "@/components/api/forms";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Step } from "@/lib/core/catalog/address";
import { LevelLoading } from "./level-loading";
import { OpenLevel } from "./open-level";
import type { FormViewState, UpdateLevel } from "./state/level";
import { dropHeldKeys } from "./state/type-ahead";

export interface LevelProps {
  parents: Step[];
  level: FormViewState;
  update: UpdateLevel;
  /** Takes the cursor up to the parent's row. A top-level form has none. */
  onLeave?: () => void;
}

/** A form or a subform, with its own subforms below it. */
export function FormLevel(props: LevelProps): ReactNode {
  const { parents, level } = props;
  const form = useForm({ parents, form: level.form });
  useEffect(() => {
    if (form.error) dropHeldKeys();
  }, [form.error]);
  if (form.data) return <OpenLevel {...props} form={form.data} />;
  return form.error ? <ProblemNotice problem={form.error} onRetry={form.refetch} /> : <LevelLoading {...props} />;
}
