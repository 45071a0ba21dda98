import { type ReactNode, useEffect } from "react";
import { useForm } from "@/components/api/forms";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Step } from "@/lib/core/catalog/address";
import { FormLoading } from "./form-loading";
import { LoadedFormView } from "./loaded-form-view";
import { dropHeldKeys } from "./state/type-ahead";
import type { FormViewState, UpdateViewState } from "./state/view-state";

export interface FormViewProps {
  parents: Step[];
  viewState: FormViewState;
  update: UpdateViewState;
  /** Takes the cursor up to the parent's row. A top-level form has none. */
  onLeave?: () => void;
}

/** A form or a subform, with its own subforms below it. */
export function FormView(props: FormViewProps): ReactNode {
  const { parents, viewState } = props;
  const form = useForm({ parents, form: viewState.form });
  useEffect(() => {
    if (form.error) dropHeldKeys();
  }, [form.error]);
  if (form.data) return <LoadedFormView {...props} form={form.data} />;
  return form.error ? <ProblemNotice problem={form.error} onRetry={form.refetch} /> : <FormLoading {...props} />;
}
