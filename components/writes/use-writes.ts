import { type UseMutationResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { get, post } from "@/components/api/request";
import { type Address, addressId, type Place, placeId } from "@/lib/catalog/address";
import type { RunTally, Write } from "@/lib/writes/write";

const NONE: Write[] = [];

/** Oldest first. */
export function usePending(keep: (write: Write) => boolean): Write[] {
  const { data = NONE } = useQuery({
    queryKey: ["writes", "pending"],
    queryFn: ({ signal }) => get<{ pending: Write[] }>("/api/writes", undefined, signal),
    // With this, a row is drawn again only when its own proposals change.
    select: ({ pending }) => pending.filter(keep),
  });
  return data;
}

export function usePendingOn(address: Address | undefined): Write[] {
  const id = address && addressId(address);
  return usePending(({ key, ...place }) => key !== undefined && addressId({ ...place, key }) === id);
}

export function usePendingRows(place: Place): Write[] {
  return usePending((write) => write.action === "create" && placeId(write) === placeId(place));
}

export function useRunTallies(): RunTally[] {
  const { data } = useQuery({
    queryKey: ["writes", "runs"],
    queryFn: ({ signal }) => get<{ runs: RunTally[] }>("/api/journal/runs", undefined, signal),
  });
  return data?.runs ?? [];
}

export type WriteAction = "approve" | "decline" | "look-up" | "put-back";

export function useWriteAction({ id }: Write): UseMutationResult<Write, Error, WriteAction> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (action) => post<Write>(`/api/writes/${action}`, { id }),
    onSettled: () => queries.invalidateQueries({ queryKey: ["writes"] }),
  });
}
