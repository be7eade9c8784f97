import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, LinkButton } from "./button.tsx";
import { t } from "./messages.ts";

export function Loading({ label = t("loading") }: { label?: string }): ReactElement {
  return (
    <div className="state state-loading" role="status">
      <svg viewBox="0 0 120 40" width="120" height="40" aria-hidden="true">
        <path d="M2 24h34l8 12 14-32 11 28 7-8h42" pathLength="100" />
      </svg>
      <p className="soft">{label}</p>
    </div>
  );
}

/** Stands in for a whole screen. */
export function LoadingScreen({ label }: { label?: string }): ReactElement {
  return (
    <main className="state-screen">
      <Loading label={label} />
    </main>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className="state state-empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

interface FailureProps {
  title?: string;
  message: string;
  onRetry?: () => void;
  children?: ReactNode;
}

/** Stands in for a whole screen, and always offers a way on. */
export function Failure({ title = t("failed"), message, onRetry, children }: FailureProps): ReactElement {
  return (
    <div className="state state-failure">
      <svg viewBox="0 0 160 48" width="160" height="48" aria-hidden="true">
        <path d="M2 30h34l8 12 14-36 9 24h9" />
        <path d="M88 30h70" strokeDasharray="1 9" />
      </svg>
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <div className="row">
        {onRetry && (
          <Button variant="primary" onPress={onRetry}>
            {t("retry")}
          </Button>
        )}
        {children}
        <LinkButton href="/">{t("home")}</LinkButton>
      </div>
    </div>
  );
}

const NOTICE_ICONS = { info: Info, good: CircleCheck, caution: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof NOTICE_ICONS;
  children: ReactNode;
}

export function Notice({ tone = "info", children }: NoticeProps): ReactElement {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon size={18} aria-hidden />
      <div>{children}</div>
    </div>
  );
}
