import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { getDirection } from "@/lib/core/display/value";
import { findHidden } from "./hidden-text";
import { sanitise } from "./sanitise";
import styles from "./text.module.css";

/** Text that somebody stored in Priority, with an offer to reveal whatever hides in it. */
export function UntrustedText({ text, isHtml }: { text: string; isHtml: boolean }): ReactNode {
  const t = useTranslations("text");
  const body = useRef<HTMLDivElement>(null);
  const [revealed, setRevealed] = useState(false);
  const [hidden, setHidden] = useState(0);
  const missingPicture = t("missingPicture");
  useLayoutEffect(() => {
    if (!body.current) return;
    body.current.replaceChildren(isHtml ? sanitise(text, missingPicture) : text);
    setHidden(findHidden(body.current, revealed));
  }, [text, isHtml, revealed, missingPicture]);

  const toggle = <Button onPress={() => setRevealed(!revealed)}>{t(revealed ? "conceal" : "reveal")}</Button>;
  return (
    <>
      {hidden > 0 && (
        <Notice layout="bar" tone="warning" icon={revealed ? Eye : EyeOff} title={t("hidden")} actions={toggle}>
          {t("hiddenWhy")}
        </Notice>
      )}
      <div ref={body} className={styles.text} dir={getDirection(text)} data-plain={!isHtml || undefined} />
    </>
  );
}
