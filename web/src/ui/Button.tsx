import type { ComponentProps, KeyboardEvent } from "react";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps extends ComponentProps<"button"> {
  kind?: "plain" | "primary" | "quiet";
  icon?: IconName;
  iconAfter?: IconName;
  /** The accessible name, where the visible words are fewer or none. */
  label?: string;
  /** Looks and sounds disabled, but keeps the keyboard's focus. */
  inactive?: boolean;
}

/** For buttons that make a move: Enter, held on one, would press it again and again. */
export const pressOnce = (event: KeyboardEvent) =>
  event.repeat && event.key === "Enter" && event.preventDefault();

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, iconAfter, label, inactive, className, children, ...rest } = props;
  return (
    <button
      type="button"
      className={className ? `button ${className}` : "button"}
      data-kind={kind}
      data-icon-only={children === undefined ? "" : undefined}
      aria-label={label}
      aria-disabled={inactive || undefined}
      title={children === undefined ? label : undefined}
      {...rest}
      onClick={inactive ? undefined : rest.onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
      {iconAfter && <Icon name={iconAfter} />}
    </button>
  );
}
