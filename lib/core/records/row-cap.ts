// An administrator can lower the cap, so an old observation proves nothing.
const MEMORY_MS = 60_000;

/** Priority does not say what its row cap is. But it is no lower than the longest answer seen lately. */
export interface RowCap {
  saw(rows: number): void;
  atLeast(): number;
  /** Whether an answer of this length is too short to have been cut. */
  spares(rows: number): boolean;
}

export function createRowCap(): RowCap {
  let longest = 0;
  let seenAt = 0;
  const atLeast = (): number => (performance.now() - seenAt < MEMORY_MS ? longest : 0);
  return {
    atLeast,
    saw(rows) {
      if (rows < atLeast()) return;
      longest = rows;
      seenAt = performance.now();
    },
    spares: (rows) => rows === 0 || rows < atLeast(),
  };
}
