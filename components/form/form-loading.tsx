import { type ReactNode, use, useEffect, useRef } from "react";
import { Loading } from "@/components/ui/loading";
import styles from "@/components/viewer/grid/form-view.module.css";
import { OnScreen } from "./state/on-screen";
import type { FormViewState, UpdateViewState } from "./state/view-state";

/** A form that is slow to open would take the rest of a question to the agent into its cell. */
export function takeFocus(element: HTMLElement | null): void {
  if (!document.activeElement?.matches("[data-chat] textarea")) element?.focus({ preventScroll: true });
}

/** Stands in for a level that cannot be drawn yet. It holds the focus for it, so that no key reaches the level above. */
export function FormLoading({ viewState, update }: { viewState: FormViewState; update: UpdateViewState }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isWanted = use(OnScreen) && viewState.focus;
  useEffect(() => {
    if (isWanted) takeFocus(box.current);
  }, [isWanted]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only learns that the focus is no longer wanted here
    <div
      ref={box}
      className={styles.formView}
      tabIndex={-1}
      data-waiting="all"
      onBlur={({ relatedTarget }) => relatedTarget && update((now) => ({ ...now, focus: false }))}
    >
      <Loading />
    </div>
  );
}
