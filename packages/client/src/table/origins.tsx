import "./origins.css";
import type { ReactNode } from "react";
import { t } from "./messages.ts";
import type { Fact, Origin } from "./plugin/plugin.ts";

/** Phrasing content only, so that it can stand in a face. */
export function OriginLines({ origins = [] }: { origins?: readonly Origin[] }): ReactNode {
  return [...origins.entries()].map(([place, { when, text, team }]) => (
    <span key={place} className="origin">
      <b>{t("origin.when", { when })}</b> {text} {team !== origins[place - 1]?.team && team}{" "}
    </span>
  ));
}

/** Where each of a city's marks came from. */
export function Origins({ facts }: { facts: readonly Fact[] }): ReactNode {
  const marks = facts.filter(({ origins }) => origins?.length);
  if (marks.length === 0) return null;
  return (
    <div className="origins">
      <h3 className="eyebrow">{t("origins")}</h3>
      <ul className="plain-list">
        {marks.map(({ text, mark, origins }) => (
          <li key={text}>
            <span className="origins-mark">{mark}</span>
            <span>
              <span className="visually-hidden">{text}. </span>
              <OriginLines origins={origins} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
