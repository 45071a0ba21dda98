import { type Day, isoDate } from "./days";

/** An invoice has a temporary number, such as T9001, until a program in Priority makes it final. */
export const TEMPORARY = "T";

/** Numbers documents as Priority does, with a counter that starts again each year: SO26000001. */
export class Numbering {
  readonly #counters = new Map<string, number>([[TEMPORARY, 9001]]);

  /** `taken` holds the numbers of documents that came through the API, which the counters pass over. */
  constructor(readonly taken: Set<string>) {}

  /** The number that the next document would get. */
  peek(prefix: string, day: Day): string {
    return this.#next(prefix, day, 0);
  }

  take(prefix: string, day: Day): string {
    return this.#next(prefix, day, 1);
  }

  #next(prefix: string, day: Day, step: number): string {
    const series = prefix === TEMPORARY ? prefix : prefix + isoDate(day).slice(2, 4);
    for (let counter = this.#counters.get(series) ?? 1; ; counter++) {
      const number = series + String(counter).padStart(prefix === TEMPORARY ? 0 : 6, "0");
      if (this.taken.size > 0 && this.taken.has(number)) continue;
      this.#counters.set(series, counter + step);
      return number;
    }
  }
}
