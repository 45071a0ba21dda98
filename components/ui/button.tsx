"use client";

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from "react-aria-components";
import styles from "./button.module.css";

interface Props extends Omit<ButtonProps, "className" | "children"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  className?: string;
  children: ReactNode;
}

export function Button({ variant = "secondary", className = "", ...props }: Props): ReactNode {
  return <AriaButton {...props} data-variant={variant} className={`${styles.button} ${className}`} />;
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
