import "./page.css";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { Emblem } from "../../ui/art/emblem.tsx";
import { SettingsButton } from "../../ui/preferences/settings-button.tsx";
import { useTitle } from "../../ui/title.ts";
import { Profile } from "../people/profile.tsx";
import { t } from "./messages.ts";

interface PageProps {
  title?: string;
  width?: "narrow" | "wide";
  children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, width = "wide", children }: PageProps): ReactElement {
  useTitle(title);
  const content = useRef<HTMLElement>(null);
  // A new screen is a new page to its reader, though the browser has loaded none.
  useEffect(() => {
    if (location.hash) return;
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) content.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="page">
      <header className="page-head">
        <a className="page-skip button" href="#content">
          {t("skip")}
        </a>
        <Link href="/" className="page-brand">
          <Emblem size={34} />
          {t("name")}
        </Link>
        <nav className="page-nav" aria-label={t("site")}>
          <Link href="/rules" className="button" data-variant="quiet">
            {t("rules")}
          </Link>
          <Profile />
          <SettingsButton />
        </nav>
      </header>
      <main ref={content} id="content" className="page-content" data-width={width} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
