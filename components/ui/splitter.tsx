import { type ReactNode, useRef } from "react";
import { useMove } from "react-aria";
import styles from "./splitter.module.css";

const KEY_STEP_PIXELS = 24;

interface Props {
  orientation: "horizontal" | "vertical";
  label: string;
  value: number;
  min: number;
  max: number;
  /** How much the value grows for each pixel dragged down, or to the right. */
  perPixel: () => number;
  onChange: (value: number) => void;
}

/** The line between two areas, moved by dragging or with the arrow keys. */
export function Splitter({ orientation, label, value, min, max, perPixel, onChange }: Props): ReactNode {
  const dragged = useRef(value);
  const { moveProps } = useMove({
    onMoveStart: () => {
      dragged.current = value;
    },
    onMove: ({ deltaX, deltaY, pointerType }) => {
      const pixels =
        (orientation === "vertical" ? deltaX : deltaY) * (pointerType === "keyboard" ? KEY_STEP_PIXELS : 1);
      dragged.current += pixels * perPixel();
      onChange(Math.max(min, Math.min(dragged.current, max)));
    },
  });
  return (
    <hr
      {...moveProps}
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={Math.round(value)}
      aria-valuemin={min}
      aria-valuemax={max}
      className={styles.splitter}
    />
  );
}
