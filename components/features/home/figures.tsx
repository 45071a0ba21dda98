import { useQuery, useQueryClient } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useIsRateLimited } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { FigureCard } from "./figure-card";
import styles from "./home.module.css";

/** The page's heading with the figures under it. Where calls are scarce, they are read only when a person asks. */
export function Figures({ title }: { title: string }): ReactNode {
  const t = useTranslations("home");
  const client = useQueryClient();
  const [asked, setAsked] = useState(false);
  const enabled = !useIsRateLimited() || asked;
  const { data: figures = [] } = useQuery({
    queryKey: ["forms", "figures"],
    queryFn: ({ signal }) => api.figures.get(undefined, { signal }),
  });
  const read = (): void => {
    client.invalidateQueries({ queryKey: ["rows", "figure"] });
    setAsked(true);
  };
  const cards = (charts: boolean): ReactNode[] =>
    figures
      .filter(({ bars }) => Boolean(bars) === charts)
      .map((figure) => <FigureCard key={figure.id} figure={figure} enabled={enabled} />);
  return (
    <>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {figures.length > 0 && (
          <>
            {!enabled && <p>{t("onRequest")}</p>}
            <Button variant={enabled ? "quiet" : "primary"} onPress={read}>
              <RefreshCw />
              {t(enabled ? "refresh" : "read")}
            </Button>
          </>
        )}
      </div>
      <div className={styles.figures}>{cards(false)}</div>
      <div className={styles.charts}>{cards(true)}</div>
    </>
  );
}
