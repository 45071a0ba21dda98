"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useStore } from "zustand";
import { streamActivity } from "@/components/shell/activity-stream";
import { type Activity, type ActivityStore, createActivityStore } from "./activity-store";

export const ActivityContext = createContext<ActivityStore>(createActivityStore());

/** Feeds the panel and the marks from the server's live log. */
export function ActivityProvider({ children }: { children: ReactNode }): ReactNode {
  const [store] = useState(createActivityStore);
  const queries = useQueryClient();
  useEffect(() => {
    const controller = new AbortController();
    streamActivity(store, queries, controller.signal);
    return () => controller.abort();
  }, [store, queries]);
  return <ActivityContext value={store}>{children}</ActivityContext>;
}

export function useActivityStore(): ActivityStore {
  return use(ActivityContext);
}

export function useActivity<T>(select: (activity: Activity) => T): T {
  return useStore(useActivityStore(), select);
}
