import { Hourglass, KeyboardOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslations } from "use-intl";
import type { Keystroke } from "@/components/form/state/replay-keystroke";
import { listenForTypeAhead, useTypeAhead } from "@/components/form/state/type-ahead";
import { useUnchangedFor } from "@/components/form/state/use-unchanged-for";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import styles from "@/components/viewer/grid/form-view.module.css";

/** A shorter wait is over before it could be read about. */
const NOTICED_MS = 400;

function printStroke(stroke: Keystroke): string {
  if ("pasted" in stroke) return stroke.pasted;
  return stroke.key.length === 1 && !stroke.ctrlKey ? stroke.key : ` [${stroke.ctrlKey ? "Ctrl+" : ""}${stroke.key}] `;
}

/** Shows the keys that wait for Priority, or that were dropped. It lies over the page, and so moves no row. */
export function HeldKeys(): ReactNode {
  const t = useTranslations("form.typeAhead");
  const { held, dropped } = useTypeAhead();
  const isWaiting = useUnchangedFor(NOTICED_MS, String(held.length > 0)) && held.length > 0;
  useEffect(listenForTypeAhead, []);
  if (!isWaiting && dropped.length === 0) return null;

  const keys = <bdi>{(isWaiting ? held : dropped).map(printStroke).join("")}</bdi>;
  const dismiss = (
    <Button preventFocusOnPress onPress={() => useTypeAhead.setState({ dropped: [] })}>
      {t("dismiss")}
    </Button>
  );
  return (
    <div className={styles.heldKeys}>
      {isWaiting ? (
        <Notice layout="bar" icon={Hourglass} title={t("held")}>
          {keys}
        </Notice>
      ) : (
        <Notice layout="bar" tone="warning" icon={KeyboardOff} title={t("dropped")} actions={dismiss}>
          {keys}
        </Notice>
      )}
    </div>
  );
}
