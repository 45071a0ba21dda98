import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import type { NamedChoice } from "@/lib/features/client-settings/settings";

/** The tenant's top-level forms, and with `all` their subforms too. */
export function useFormChoices(): Record<"forms" | "all", NamedChoice[]> {
  const { data } = useQuery({
    queryKey: ["forms", "choices"],
    async queryFn() {
      const { forms, subforms } = await api["clients/settings/forms"].get();
      return { forms, all: [...forms, ...subforms] };
    },
    enabled: useStatus().data?.catalog.loaded !== undefined,
  });
  return data ?? { forms: [], all: [] };
}

export function useFieldChoices(form = ""): NamedChoice[] {
  const { data = [] } = useQuery({
    queryKey: ["form", "choices", form],
    queryFn: () => api["clients/settings/fields"].get({ form }),
    enabled: form !== "",
  });
  return data;
}
