import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { usePreferences } from "@/components/client/preferences";
import styles from "@/components/ui/frame.module.css";
import { Splitter } from "@/components/ui/splitter";
import { Panel } from "./panel";

const WIDTH_IN_REM = { min: 17, max: 56 };

const remInPixels = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A folded panel stays mounted, so that the screen goes on following the agent. */
export function PanelDock(): ReactNode {
  const t = useTranslations("shell");
  const towardsWider = useLocale() === "he" ? 1 : -1;
  const folded = usePreferences((preferences) => preferences.panelFolded);
  const chosen = usePreferences((preferences) => preferences.panelWidth);
  const dock = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(WIDTH_IN_REM.min);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth((entry?.contentRect.width ?? 0) / remInPixels()));
    if (dock.current) observer.observe(dock.current);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      {!folded && (
        <Splitter
          orientation="vertical"
          label={t("resizePanel")}
          value={width}
          {...WIDTH_IN_REM}
          perPixel={() => towardsWider / remInPixels()}
          onChange={(panelWidth) => usePreferences.setState({ panelWidth })}
        />
      )}
      <aside ref={dock} className={styles.dock} hidden={folded} style={{ inlineSize: chosen && `${chosen}rem` }}>
        <Panel />
      </aside>
    </>
  );
}
