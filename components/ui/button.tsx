"use client";

import type { LucideIcon } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from "react-aria-components";
import styles from "./button.module.css";

interface Props extends Omit<ButtonProps, "className" | "children"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  className?: string;
  /** Each of several quick clicks counts, as on "next". Otherwise a double click acts once. */
  repeats?: boolean;
  children: ReactNode;
}

export function Button({ variant = "secondary", className = "", repeats, onPress, ...props }: Props): ReactNode {
  const isSecondClick = useRef(false);
  // The browser counts clicks by place, so this also spares a button that the first click put under the pointer.
  function noteClick(event: MouseEvent): void {
    isSecondClick.current = !repeats && event.detail > 1;
    if (isSecondClick.current) event.preventDefault();
  }
  const press: Props["onPress"] = (event) => {
    if (event.pointerType === "keyboard" || !isSecondClick.current) onPress?.(event);
  };
  return (
    <AriaButton
      {...props}
      onClickCapture={noteClick}
      onPress={press}
      data-variant={variant}
      className={`${styles.button} ${className}`}
    />
  );
}

interface IconProps extends Omit<Props, "children" | "variant"> {
  icon: LucideIcon;
  label: string;
  /** The key that does the same, as it is printed on the keyboard. */
  shortcut?: string;
  /** Whether the icon points along the line of text. */
  mirrored?: boolean;
}

export function IconButton({ icon: Icon, label, shortcut, mirrored, className = "", ...props }: IconProps): ReactNode {
  return (
    <TooltipTrigger delay={400} closeDelay={0}>
      <Button {...props} variant="quiet" aria-label={label} className={`${styles.icon} ${className}`}>
        <Icon className={mirrored ? "mirrored" : undefined} />
      </Button>
      <Tooltip className={styles.tooltip} placement="bottom" offset={6}>
        {label}
        {shortcut && <kbd dir="ltr">{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
}
