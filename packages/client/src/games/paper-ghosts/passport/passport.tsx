import "./passport.css";
import { isBurned } from "@feverline/rules/paper-ghosts/cover";
import type { Alias } from "@feverline/rules/paper-ghosts/state";
import type { ReactElement } from "react";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { characterText } from "../../../ui/art/cast.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { CoverTrack } from "./cover-track.tsx";
import { aliasFace } from "./faces.ts";
import { t } from "./messages.ts";
import { traitsOf } from "./traits.tsx";

export function AliasPhoto({ alias }: { alias: Pick<Alias, "id" | "character" | "face"> }): ReactElement {
  return <Portrait character={alias.character} face={aliasFace(alias)} shape="square" />;
}

interface PassportProps {
  alias: Alias;
  /** What amendments have noted in it. */
  facts?: readonly Fact[];
  isScratching?: boolean;
}

/** One page of a passport. */
export function Passport({ alias, facts = [], isScratching }: PassportProps): ReactElement {
  return (
    <div className="passport" data-burned={isBurned(alias) || undefined}>
      <div className="passport-photo">
        <AliasPhoto alias={alias} />
      </div>
      <div className="passport-holder">
        <span className="eyebrow">{t("passport")}</span>
        <strong className="passport-name" dir="auto">
          {alias.name}
        </strong>
        <span className="soft">{t("holder", { role: characterText(alias.character).role })}</span>
      </div>
      <ul className="plain-list passport-traits">
        {traitsOf(alias).map(({ name, effect, Icon, tone }) => (
          <li key={name} data-tone={tone}>
            <Icon size={16} aria-hidden />
            <span>
              <strong>{name}.</strong> {effect}
            </span>
          </li>
        ))}
        {facts.map(({ text, mark, tone }) => (
          <li key={text} data-tone={tone}>
            {mark}
            <strong>{text}</strong>
          </li>
        ))}
      </ul>
      <CoverTrack alias={alias} isScratching={isScratching} />
      {isBurned(alias) && (
        <Stamp tone="danger" isFresh={isScratching}>
          {t("burned")}
        </Stamp>
      )}
    </div>
  );
}
