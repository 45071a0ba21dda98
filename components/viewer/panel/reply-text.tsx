import { type ReactNode, useMemo } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { useShallow } from "zustand/shallow";
import { markCutFigures } from "@/components/ui/cut-figures";
import { useActivity, useSource } from "@/components/viewer/source";
import type { Address } from "@/lib/core/catalog/address";
import { markRecordNumbers, recordNumbers } from "./record-numbers";
import styles from "./reply-text.module.css";

function RecordLink({ address: { form, key }, children }: { address: Address; children: ReactNode }): ReactNode {
  const { reveal, rowUrl } = useSource();
  return (
    <a
      href={rowUrl({ parents: [], form, key })}
      dir="ltr"
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        reveal({ parents: [], form, keys: [key], fields: [] });
      }}
    >
      {children}
    </a>
  );
}

/** An address in a reply can carry what the agent has read, so an image is its description and a link is its text. */
function elements(known: ReadonlyMap<string, Address>): Components {
  return {
    img: ({ alt }) => alt,
    a: ({ children }) => children,
    table: ({ children }) => (
      <div ref={markCutFigures} className={styles.table}>
        <table>{children}</table>
      </div>
    ),
    data({ value, children }) {
      const address = known.get(String(value));
      return address ? <RecordLink address={address}>{children}</RecordLink> : children;
    },
  };
}

/** A reply's Markdown, in which the numbers of the records that its run touched lead to their rows. */
export function ReplyText({ markdown, run }: { markdown: string; run: number }): ReactNode {
  const calls = useActivity(useShallow((activity) => activity.calls.filter((call) => call.run === run)));
  const known = useMemo(() => recordNumbers(calls), [calls]);
  const components = useMemo(() => elements(known), [known]);
  return (
    <div className={styles.text}>
      <Markdown remarkPlugins={[remarkGfm, [markRecordNumbers, known]]} components={components}>
        {markdown}
      </Markdown>
    </div>
  );
}
