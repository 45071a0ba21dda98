import { diffWordsWithSpace } from "diff";
import { ShieldAlert, ShieldX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Finding, ManifestDifference } from "@/lib/core/manifest/checks";
import styles from "./findings.module.css";

// Beyond this many edits, two texts are shown as simply different.
const MOST_EDITS = 200;

/** An invisible character would make a change look like none. */
function visible(text = ""): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, (unseen) => `‹${unseen.codePointAt(0)?.toString(16)}›`);
}

function Change({ difference }: { difference: ManifestDifference }): ReactNode {
  const [accepted, offered] = [visible(difference.accepted), visible(difference.offered)];
  const parts = diffWordsWithSpace(accepted, offered, { maxEditLength: MOST_EDITS }) ?? [
    { value: accepted, removed: true, added: false },
    { value: offered, removed: false, added: true },
  ];
  return (
    <div className={styles.change} dir="ltr">
      <code>{visible(difference.path)}</code>
      <p dir="auto">
        {parts.map(({ value, added, removed }, index) => {
          const Part = added ? "ins" : removed ? "del" : "span";
          return <Part key={index}>{value}</Part>;
        })}
      </p>
    </div>
  );
}

/** What the checks found in a call, with what changed in a tool. */
export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const t = useTranslations("verification.findings");
  return findings.map(({ kind, stopped, detail, differences }, index) => (
    <div key={index} className={styles.finding} data-finding={kind} data-stopped={stopped || undefined}>
      <p className={styles.title}>
        {stopped ? <ShieldX /> : <ShieldAlert />}
        {t(kind, { stopped: String(stopped) })}
      </p>
      {detail && <code dir="ltr">{visible(detail)}</code>}
      {differences?.map((difference) => (
        <Change key={difference.path} difference={difference} />
      ))}
    </div>
  ));
}
