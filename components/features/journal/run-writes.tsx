import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useRunTallies } from "@/components/form/proposals/use-writes";
import { useActivity } from "@/components/viewer/source";
import styles from "./journal.module.css";

/** Separate writes are not atomic, so a run that stopped midway leaves some of its writes saved. */
export function RunWrites(): ReactNode {
  const t = useTranslations("writes");
  const run = useActivity((activity) => activity.run);
  const tally = useRunTallies().find((candidate) => candidate.run === run);
  if (!tally) return null;
  return (
    <Link href={`/journal?run=${run}`} className={styles.tally}>
      {t("thisRun", { ...tally })}
    </Link>
  );
}
