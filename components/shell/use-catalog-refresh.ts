import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { post } from "@/components/api/request";
import { useRetry } from "@/components/api/status";

export function useCatalogRefresh(): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient();
  const retry = useRetry();
  return useMutation({
    mutationFn: () => new Promise<void>(retry).then(() => post("/api/catalog/refresh")),
    onSettled: () => client.invalidateQueries({ queryKey: ["status"] }),
  });
}
