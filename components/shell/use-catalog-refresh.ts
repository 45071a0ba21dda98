import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useRetry } from "@/components/api/status";

export function useCatalogRefresh(): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient();
  const retry = useRetry();
  return useMutation({
    mutationFn: () => new Promise<void>(retry).then(() => api["catalog/refresh"].post()),
    onSettled: () => client.invalidateQueries({ queryKey: ["status"] }),
  });
}
