import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { JournalFilter } from "@/lib/core/writes/journal";
import styles from "./journal.module.css";
import { JournalEntry } from "./journal-entry";

export function JournalList({ filter, empty }: { filter: JournalFilter; empty: string }): ReactNode {
  const t = useTranslations("writes.journal");
  const query = useInfiniteQuery({
    queryKey: ["writes", "journal", filter],
    meta: LIVE,
    queryFn: ({ pageParam: before, signal }) => api.journal.get({ ...filter, before }, { signal }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ writes, hasOlder }) => (hasOlder ? writes.at(-1)?.number : undefined),
    refetchOnMount: "always",
  });
  const writes = query.data?.pages.flatMap((page) => page.writes);
  if (query.error) return <ProblemNotice problem={query.error} onRetry={() => query.refetch()} />;
  if (!writes) return <Loading />;
  if (writes.length === 0) return <Notice icon={ScrollText} title={empty} />;
  return (
    <div className={styles.list}>
      <ul aria-label={t("title")}>
        {writes.map((write) => (
          <JournalEntry key={write.id} write={write} />
        ))}
      </ul>
      {query.hasNextPage && (
        <Button isPending={query.isFetchingNextPage} onPress={() => query.fetchNextPage()}>
          {t("older")}
        </Button>
      )}
    </div>
  );
}
