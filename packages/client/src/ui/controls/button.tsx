import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode, RefAttributes } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { Link } from "wouter";

interface ButtonStyle {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

type ButtonProps = ButtonStyle & Omit<AriaButtonProps, keyof ButtonStyle> & RefAttributes<HTMLButtonElement>;

export function Button({
  variant = "secondary",
  icon: Icon,
  className = "",
  children,
  isPending,
  ...rest
}: ButtonProps): ReactElement {
  // React Aria's own `isPending` leaves an announcement that names the button after the answer has removed it.
  const resting = isPending && ({ "aria-disabled": true, type: "button", onPress: undefined } as const);
  return (
    <AriaButton {...rest} {...resting} className={`button ${className}`} data-variant={variant}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  label,
  icon: Icon,
  variant = "quiet",
  className = "",
  ...rest
}: Omit<ButtonProps, "children"> & { label: string; icon: LucideIcon }): ReactElement {
  return (
    <Button {...rest} variant={variant} className={`button-icon ${className}`} aria-label={label}>
      <span title={label}>
        <Icon size={20} aria-hidden />
      </span>
    </Button>
  );
}

export function LinkButton({
  href,
  variant = "secondary",
  icon: Icon,
  className = "",
  children,
}: ButtonStyle & { href: string }): ReactElement {
  return (
    <Link href={href} className={`button ${className}`} data-variant={variant}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </Link>
  );
}
