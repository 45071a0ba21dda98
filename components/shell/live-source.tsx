import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useForm } from "@/components/api/forms";
import { api } from "@/components/api/request";
import { useMcpOnly } from "@/components/client/mcp-only";
import { callResultUrl } from "@/components/client/report-url";
import { useOpenRows } from "@/components/form/state/use-open-rows";
import { newViewState } from "@/components/form/state/view-state";
import { viewUrl } from "@/components/form/state/view-url";
import { reveal } from "@/components/form/state/workspace";
import { createActivityStore } from "@/components/viewer/activity-store";
import { SourceContext, type ViewerSource } from "@/components/viewer/source";
import { streamActivity } from "./activity-stream";

function createLiveSource(hasForms: boolean, navigate: (url: string) => void): ViewerSource {
  return {
    activity: createActivityStore(),
    useForm: (formPath) => useForm(formPath).data,
    useCallDetail: ({ id, revision }) =>
      useQuery({
        queryKey: ["call", id, revision],
        queryFn: ({ signal }) => api.call.get({ id }, { signal }),
        placeholderData: keepPreviousData,
      }),
    reveal: (target) => hasForms && reveal(target),
    showResult: ({ id }) => hasForms && navigate(callResultUrl(id)),
    useOpenRows: hasForms ? useOpenRows : () => undefined,
    rowUrl: ({ form, key }) => viewUrl({ ...newViewState(form), row: key }),
  };
}

/** Feeds the viewer from the server and its log. */
export function LiveSource({ children }: { children: ReactNode }): ReactNode {
  const mcpOnly = useMcpOnly();
  const router = useRouter();
  const [source] = useState(() => createLiveSource(!mcpOnly, router.push));
  const queries = useQueryClient();
  useEffect(() => {
    const controller = new AbortController();
    streamActivity(source.activity, queries, controller.signal);
    return () => controller.abort();
  }, [source, queries]);
  return <SourceContext value={source}>{children}</SourceContext>;
}
