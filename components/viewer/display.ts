import { createContext } from "react";

export interface ColumnChoices {
  shown?: string[];
  order?: string[];
  widths?: Record<string, number>;
}

/** How a person has chosen to see grids. */
export interface Display {
  /** For the sizes that are reckoned in pixels. All others are in rem, and grow with the root's type. */
  scale: number;
  /** By form. */
  columns: Record<string, ColumnChoices>;
  setColumns(form: string, choices: ColumnChoices): void;
}

export const DisplayContext = createContext<Display>({ scale: 1, columns: {}, setColumns: () => {} });
