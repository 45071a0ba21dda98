import { create } from "zustand";
import { type PersistStorage, persist } from "zustand/middleware";
import { useShallow } from "zustand/shallow";
import { clientStorage } from "@/components/client/client-state";
import type { ColumnChoices, Display } from "@/components/viewer/display";

const MOST_RECENT = 10;
const PRESENTATION_SCALE = 1.25;

interface Preferences {
  columns: Record<string, ColumnChoices>;
  favourites: string[];
  recent: string[];
  presentation: boolean;
  /** In rem. Until it is dragged, the panel's width follows the window's. */
  panelWidth?: number;
  panelFolded: boolean;
}

/** What names forms is kept for each client, and the rest for all. Version 0.1 kept it all together: the first client takes that. */
const storage: PersistStorage<Preferences> = {
  getItem(name) {
    const [shared, own] = [localStorage, clientStorage(localStorage)].map(
      (from) => JSON.parse(from.getItem(name) ?? "{}").state,
    );
    return { state: { ...shared, ...own } };
  },
  setItem(name, { state: { columns, favourites, recent, ...shared } }) {
    localStorage.setItem(name, JSON.stringify({ state: shared }));
    clientStorage(localStorage).setItem(name, JSON.stringify({ state: { columns, favourites, recent } }));
  },
  removeItem: (name) => clientStorage(localStorage).removeItem(name),
};

/** What this browser remembers. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ columns: {}, favourites: [], recent: [], presentation: false, panelFolded: false }), {
    name: "showroom",
    storage: typeof window === "undefined" ? undefined : storage,
  }),
);

function setColumns(form: string, choices: ColumnChoices): void {
  usePreferences.setState(({ columns }) => ({ columns: { ...columns, [form]: choices } }));
}

export function useDisplay(): Display {
  return usePreferences(
    useShallow(({ presentation, columns }) => ({ scale: presentation ? PRESENTATION_SCALE : 1, columns, setColumns })),
  );
}

export function toggleFavourite(form: string): void {
  usePreferences.setState(({ favourites }) => ({
    favourites: favourites.includes(form) ? favourites.filter((name) => name !== form) : [...favourites, form],
  }));
}

export function noteRecent(form: string): void {
  usePreferences.setState(({ recent }) => ({ recent: [...new Set([form, ...recent])].slice(0, MOST_RECENT) }));
}
