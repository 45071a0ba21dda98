import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { useActivity } from "@/components/viewer/source";
import { mainTouch } from "@/components/viewer/touches";
import { formPathId } from "@/lib/core/catalog/address";
import styles from "./connector.module.css";

interface Span {
  top: number;
  bottom: number;
}

/** The side of a box that faces the other end of the connector. */
interface Edge extends Span {
  x: number;
}

/** What is left of `span` inside `view`, if anything. */
function clip<T extends Span>(span: T, view: Span): T | undefined {
  const top = Math.max(span.top, view.top);
  const bottom = Math.min(span.bottom, view.bottom);
  return bottom - top > 2 ? { ...span, top, bottom } : undefined;
}

/** One edge for each stretch of neighbouring rows. */
function joinNeighbours(rows: Edge[]): Edge[] {
  const stretches: Edge[] = [];
  for (const row of rows.toSorted((a, b) => a.top - b.top)) {
    const last = stretches.at(-1);
    if (last && row.top - last.bottom < 2) last.bottom = row.bottom;
    else stretches.push({ ...row });
  }
  return stretches;
}

const CORNER = 8;

function middle({ top, bottom }: Span): number {
  return Math.round((top + bottom) / 2);
}

/** An SVG path from the card to a stretch of rows, by way of a trunk midway between them that all stretches share. */
function branch(card: Edge, rows: Edge): string {
  const from = middle(card);
  const to = from > rows.top + CORNER && from < rows.bottom - CORNER ? from : middle(rows);
  const trunk = Math.round((card.x + rows.x) / 2);
  const corner = Math.min(CORNER, Math.abs(to - from) / 2, Math.abs(trunk - card.x));
  const dx = Math.sign(rows.x - card.x) * corner;
  const dy = Math.sign(to - from) * corner;
  return [
    `M${card.x} ${from}H${trunk - dx}`,
    `Q${trunk} ${from} ${trunk} ${from + dy}V${to - dy}`,
    `Q${trunk} ${to} ${trunk + dx} ${to}H${rows.x}`,
  ].join("");
}

interface Ends {
  card: Edge;
  rows: Edge[];
}

function measureEdge(element: Element, side: "left" | "right"): Edge {
  const box = element.getBoundingClientRect();
  return { x: Math.round(box[side]), top: Math.round(box.top), bottom: Math.round(box.bottom) };
}

function rowsInView(grid: Element, side: "left" | "right"): Edge[] {
  const box = measureEdge(grid, side);
  const header = grid.querySelector("[role=columnheader]");
  const heading = header ? { ...measureEdge(header, side), x: box.x } : { ...box, bottom: box.top };
  const view = { top: heading.bottom, bottom: box.bottom };
  const rows = [...grid.querySelectorAll("[data-in-focus]")].flatMap(
    (row) => clip({ ...measureEdge(row, side), x: box.x }, view) ?? [],
  );
  return joinNeighbours(rows);
}

function measure(list: HTMLElement, wholeForm: string | undefined): Ends | undefined {
  const summary = list.querySelector("[aria-current] > :first-child");
  if (!summary) return;
  const rtl = getComputedStyle(list).direction === "rtl";
  const card = clip(measureEdge(summary, rtl ? "right" : "left"), list.getBoundingClientRect());
  const side = rtl ? "left" : "right";
  const rows = [...document.querySelectorAll<HTMLElement>("[data-form-path]")].flatMap((grid) =>
    grid.dataset.formPath === wholeForm && !grid.querySelector("[data-ghost][data-in-focus]")
      ? (clip(measureEdge(grid, side), { top: 0, bottom: innerHeight }) ?? [])
      : rowsInView(grid, side),
  );
  return card && rows.length > 0 ? { card, rows } : undefined;
}

/** Calls `onChange`, once a frame at most, whenever something on the page may have moved. */
function watchLayout(onChange: () => void): () => void {
  let frame = 0;
  const schedule = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(onChange);
  };
  const listening = new AbortController();
  for (const event of ["scroll", "resize", "transitionend", "animationend"]) {
    addEventListener(event, schedule, { capture: true, passive: true, signal: listening.signal });
  }
  const mutations = new MutationObserver(schedule);
  mutations.observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  schedule();
  return () => {
    listening.abort();
    mutations.disconnect();
    cancelAnimationFrame(frame);
  };
}

/** The line from the call in focus to its rows. A count or a total has no rows, and is joined to the whole grid. */
export function Connector({ list }: { list: RefObject<HTMLElement | null> }): ReactNode {
  const focus = useActivity((activity) => activity.focus);
  const touch = useActivity(({ calls }) => {
    const call = calls.find(({ id }) => id === focus);
    return call && mainTouch(call);
  });
  const [ends, setEnds] = useState<Ends>();
  useEffect(() => {
    if (!touch) return;
    const wholeForm = touch.rows.length === 0 ? formPathId(touch) : undefined;
    return watchLayout(() => {
      const next = list.current ? measure(list.current, wholeForm) : undefined;
      setEnds((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    });
  }, [list, touch]);
  if (!touch || !ends) return null;
  return (
    <svg
      key={focus}
      className={styles.connector}
      data-connector={touch.rows.length === 0 ? "place" : "rows"}
      data-mark={touch.mark}
      aria-hidden
    >
      {ends.rows.map((rows, index) => (
        <g key={index}>
          <path d={branch(ends.card, rows)} pathLength={1} />
          <line x1={rows.x} x2={rows.x} y1={rows.top + 3} y2={rows.bottom - 3} />
        </g>
      ))}
      <circle cx={ends.card.x} cy={middle(ends.card)} r={4} />
    </svg>
  );
}
