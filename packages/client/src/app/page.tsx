import "./page.css";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { Emblem } from "../art/emblem.tsx";
import { t } from "./messages.ts";
import { useTitle } from "./title.ts";

interface PageProps {
  title?: string;
  width?: "narrow" | "wide";
  children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, width = "wide", children }: PageProps): ReactElement {
  useTitle(title);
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
      </header>
      <main id="content" className="page-content" data-width={width} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
