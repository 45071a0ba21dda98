import Link from "next/link";
import { type CSSProperties, type ReactNode, useState } from "react";
import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import { useFormatter, useTranslations } from "use-intl";
import { levelUrl } from "@/components/form/state/level-url";
import type { FigureReading } from "@/lib/features/home/read-figure";
import styles from "./chart.module.css";

interface Props {
  form: string;
  reading: FigureReading;
  byMonth: boolean;
}

/** One currency at a time, since amounts in two cannot share a scale. Each bar is a link to its rows. */
export function Chart({ form, reading: { currencies }, byMonth }: Props): ReactNode {
  const t = useTranslations("home");
  const format = useFormatter();
  const [chosen, choose] = useState<string>();
  const { code, bars } = currencies.find((currency) => currency.code === chosen) ?? currencies[0] ?? {};
  if (code === undefined || !bars) return <p className={styles.empty}>{t("noRows")}</p>;

  const largest = Math.max(...bars.map(({ amount }) => amount), 1);
  const month = (label: string, year?: "numeric"): string =>
    format.dateTime(new Date(label), { month: year ? "long" : "short", year, timeZone: "UTC" });
  return (
    <>
      <ToggleButtonGroup
        className={styles.currencies}
        aria-label={t("currency")}
        disallowEmptySelection
        selectedKeys={[code]}
        onSelectionChange={([key]) => choose(String(key))}
      >
        {currencies.map((currency) => (
          <ToggleButton key={currency.code} id={currency.code}>
            {currency.code || t("noCurrency")}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <div className={byMonth ? styles.columns : styles.rows}>
        {bars.map(({ label, amount, example }) => {
          const href = levelUrl({ form, example });
          const whole = format.number(amount, { maximumFractionDigits: 0 });
          const name = `${byMonth ? month(label, "numeric") : label}: ${whole} ${code}`;
          const share = { "--share": Math.max(amount, 0) / largest } as CSSProperties;
          return (
            <Link key={href} href={href} prefetch={false} aria-label={name} title={name} style={share}>
              <bdi className={styles.label}>{byMonth ? month(label) : label}</bdi>
              <span className={styles.bar} />
              <bdi className={styles.value} dir="ltr">
                {byMonth ? format.number(amount, { notation: "compact" }) : whole}
              </bdi>
            </Link>
          );
        })}
      </div>
    </>
  );
}
