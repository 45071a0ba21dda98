import { type UseMutationResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { type FormPath, formPathId, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import type { RunTally, Write } from "@/lib/core/writes/write";

const NONE: Write[] = [];

/** Oldest first. */
export function usePending(keep: (write: Write) => boolean): Write[] {
  const { data = NONE } = useQuery({
    queryKey: ["writes", "pending"],
    meta: LIVE,
    queryFn: ({ signal }) => api.writes.get(undefined, { signal }),
    select: ({ pending }) => pending.filter(keep),
  });
  return data;
}

export function usePendingChanges(formPath: FormPath): Write[] {
  return usePending((write) => write.action === "update" && formPathId(write) === formPathId(formPath));
}

/** Finds the oldest change to a row that awaits approval. */
export function useRowProposals(form: Form, formPath: FormPath): (row: Row | undefined) => Write | undefined {
  const changes = usePendingChanges(formPath);
  return (row) => row && changes.find(({ key = {} }) => keyId(key) === keyId(pickKey(form, row)));
}

export function usePendingRows(formPath: FormPath): Write[] {
  return usePending((write) => write.action === "create" && formPathId(write) === formPathId(formPath));
}

export function useRunTallies(): RunTally[] {
  const { data } = useQuery({
    queryKey: ["writes", "runs"],
    meta: LIVE,
    queryFn: ({ signal }) => api["journal/runs"].get(undefined, { signal }),
  });
  return data?.runs ?? [];
}

type WriteAction = "approve" | "decline" | "look-up" | "put-back";

export function useWriteAction({ id }: Write): UseMutationResult<Write, Error, WriteAction> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (action) => api[`writes/${action}`].post({ id }),
    onSettled: () => queries.invalidateQueries({ queryKey: ["writes"] }),
  });
}
