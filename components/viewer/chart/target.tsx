import type { HTMLAttributes, ReactNode } from "react";

/** A button where there are rows to open, and plain content where there are none. */
export function Target({ onClick, ...attributes }: HTMLAttributes<HTMLElement>): ReactNode {
  return onClick ? <button type="button" onClick={onClick} {...attributes} /> : <div {...attributes} />;
}
