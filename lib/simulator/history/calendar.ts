import type { Country } from "@/lib/simulator/erp/country";
import { type Day, weekday, yearAndMonth } from "../erp/days";

/** The working days, and what the company has to do on each. */
export class Calendar {
  /** The day that is being played. */
  today: Day;
  readonly #country: Country;
  readonly #madeOn: Day;
  readonly #holidays = new Map<number, Day[]>();
  readonly #tasks = new Map<Day, (() => void)[]>();

  /** The day on which the company is made counts as a working day, so that its newest documents are always today's. */
  constructor(country: Country, first: Day, madeOn: Day) {
    this.#country = country;
    this.#madeOn = madeOn;
    this.today = first;
  }

  isWorkday(day: Day): boolean {
    if (day === this.#madeOn) return true;
    if (this.#country.weekend.includes(weekday(day))) return false;
    const [year] = yearAndMonth(day);
    if (!this.#holidays.has(year)) this.#holidays.set(year, this.#country.holidays(year));
    return !this.#holidays.get(year)?.includes(day);
  }

  /** `day`, or the first after it that is not on a weekend. With a `step` of -1, the last before it. */
  offWeekend(day: Day, step = 1): Day {
    return this.#country.weekend.includes(weekday(day)) ? this.offWeekend(day + step, step) : day;
  }

  /** Has `task` done on `day`, or on the first working day after it. A day that has passed means today. */
  at(day: Day, task: () => void): void {
    const when = Math.max(day, this.today);
    const tasks = this.#tasks.get(when);
    if (tasks) tasks.push(task);
    else this.#tasks.set(when, [task]);
  }

  /** Has `task` done from `day` on, once in so many days. */
  every(days: number, day: Day, task: () => void): void {
    this.at(day, () => {
      task();
      this.every(days, day + days, task);
    });
  }

  /** Does today's tasks, those that they add for today included, or on a day off hands them to tomorrow. */
  work(): void {
    const tasks = this.#tasks.get(this.today) ?? [];
    if (this.isWorkday(this.today)) for (const task of tasks) task();
    else this.#tasks.set(this.today + 1, [...tasks, ...(this.#tasks.get(this.today + 1) ?? [])]);
    this.#tasks.delete(this.today);
  }
}
