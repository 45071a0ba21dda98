import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";

/** A request after which the people and their connections are read again. */
export function usePeopleChange<Result>(
  send: () => Promise<Result>,
  onDone?: (result: Result) => void,
): UseMutationResult<Result, Error, void> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: send,
    async onSuccess(result) {
      await queries.invalidateQueries({ queryKey: ["people"] });
      onDone?.(result);
    },
  });
}
