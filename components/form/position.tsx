import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, use, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useIsRateLimited } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/loading";
import styles from "@/components/viewer/grid/toolbar.module.css";
import { formPathId } from "@/lib/core/catalog/address";
import { OnScreen } from "./state/on-screen";
import type { FormController } from "./state/use-form-controller";

/** "Row 3 of 2,140". Priority cannot count, so a total takes a scan; until there is one this says "of at least". */
export function Position({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("form.position");
  const { form, formPath, where, anyOf, loaded, shown, cursor } = controller;
  const { lastPage } = loaded;
  const selection = { ...formPath, where, any_of: anyOf };
  const [askedFor, setAskedFor] = useState<string>();
  const wanted = !useIsRateLimited() || askedFor === JSON.stringify(selection);
  const counting = useInfiniteQuery({
    queryKey: ["rows", formPathId(formPath), "count", where, anyOf],
    queryFn: ({ pageParam, signal }) => api.count.get({ ...selection, cursor: pageParam }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (count) => count.next_cursor,
    enabled: use(OnScreen) && wanted && lastPage?.next_cursor !== undefined,
  });
  const busy = (loaded.fetching || counting.isFetching) && <Spinner />;
  if (!lastPage || !cursor.row || form.single) return <div className={styles.position}>{busy}</div>;

  const counted =
    counting.isStale || (!wanted && counting.dataUpdatedAt < loaded.fetchedAt) ? undefined : counting.data;
  const count = counted?.pages.at(-1);
  const exact = lastPage.complete || count?.exact;
  const total = lastPage.complete ? loaded.rows.length : Math.max(loaded.rows.length, count?.count ?? 0);
  const row = shown.numberOf(cursor.index);
  const countMore = (): void => {
    setAskedFor(JSON.stringify(selection));
    if (count?.next_cursor) counting.fetchNextPage();
    else counting.refetch();
  };
  return (
    <div className={styles.position}>
      <span>
        {row ? t(exact ? "of" : "ofAtLeast", { row, total }) : t(exact ? "total" : "totalAtLeast", { total })}
      </span>
      {busy}
      {!exact && !busy && lastPage.next_cursor && (!count || count.next_cursor) && (
        <Button variant="quiet" onPress={countMore}>
          {t(counting.error ? "countFailed" : "count")}
        </Button>
      )}
    </div>
  );
}
