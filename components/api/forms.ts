import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { FormPath } from "@/lib/core/catalog/address";
import type { Form, FormSummary } from "@/lib/core/catalog/form";
import type { Menu } from "@/lib/core/catalog/menu";
import { api } from "./request";
import { useStatus } from "./status";

function useCatalogLoaded(): boolean {
  return useStatus().data?.catalog.loaded !== undefined;
}

/** The forms that match, best first. An empty query gives them all. */
export function useForms(query: string): UseQueryResult<FormSummary[]> {
  return useQuery({
    queryKey: ["forms", "search", query],
    queryFn: async ({ signal }) => (await api.forms.get({ query }, { signal })).forms,
    placeholderData: keepPreviousData,
    enabled: useCatalogLoaded(),
  });
}

/** Those of the named forms that this tenant has, in the order given. */
export function useNamedForms(names: string[]): FormSummary[] {
  const all = useForms("").data;
  return names.flatMap((name) => all?.find(({ form }) => form === name) ?? []);
}

export function useForm({ parents, form }: FormPath): UseQueryResult<Form> {
  return useQuery({
    queryKey: ["form", ...parents.map((step) => step.form), form],
    queryFn: ({ signal }) => api.form.get({ form, parents }, { signal }),
  });
}

export function useMenu(): UseQueryResult<Menu> {
  return useQuery({
    queryKey: ["forms", "menu"],
    queryFn: ({ signal }) => api.menu.get(undefined, { signal }),
    enabled: useCatalogLoaded(),
  });
}
