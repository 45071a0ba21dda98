import type { ReactNode } from "react";
import { useForm } from "@/components/api/forms";
import { Loading } from "@/components/ui/loading";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Step } from "@/lib/catalog/address";
import type { Level, UpdateLevel } from "./level";
import { OpenLevel } from "./open-level";

export interface LevelProps {
  parents: Step[];
  level: Level;
  update: UpdateLevel;
  /** Takes the cursor up to the parent's row. A top-level form has none. */
  onLeave?: () => void;
}

/** A form or a subform, with its own subforms below it. */
export function FormLevel(props: LevelProps): ReactNode {
  const { parents, level } = props;
  const form = useForm({ parents, form: level.form });
  if (form.data) return <OpenLevel {...props} form={form.data} />;
  return form.error ? <ProblemNotice problem={form.error} onRetry={form.refetch} /> : <Loading />;
}
