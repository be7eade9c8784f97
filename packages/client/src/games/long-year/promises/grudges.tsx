import { recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type Grudge, tracesOf } from "@feverline/rules/long-year/traces";
import { nameOf } from "@feverline/rules/map/board";
import { House, Phone } from "lucide-react";
import { originOf, originsOf, rosterName } from "../../../table/campaign/annals.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import type { Year } from "../amendment.tsx";
import { TOKEN_SIZE, Token, type TokenAppearance, TokenMark } from "../marks/token.tsx";
import { t } from "./messages.ts";

/** A ring that has come apart. */
export const GRUDGE: TokenAppearance = {
  shape: "trouble",
  glyph: "M-2-5.2a5.5 5.5 0 0 0 0 10.4M2.5-5a5.5 5.5 0 0 1 0 10M.8-3-1-.5 1.2.7-.6 3",
};

const FACE_SIZE = 18;

/** With the face of the one whom it is held against. */
export function grudgePieces({ marks }: Year): Piece[] {
  return tracesOf(marks).grudges.map(({ city, character }) => ({
    key: `grudge-${city}-${character}`,
    city,
    side: "w",
    width: TOKEN_SIZE + FACE_SIZE - 4,
    height: TOKEN_SIZE,
    art: (
      <>
        <g transform={`translate(1 ${-FACE_SIZE / 2})`}>
          <g className="grudge-face">
            <Portrait character={character} size={FACE_SIZE} />
          </g>
        </g>
        <g transform="translate(-7 0)">
          <Token {...GRUDGE} />
        </g>
      </>
    ),
  }));
}

function grudgeFact(year: Year, { city, character }: Grudge, text: string): Fact {
  const origins = originsOf(year, { kinds: ["promise-broken"], city, character, pick: "last" });
  return { text, mark: <TokenMark appearance={GRUDGE} />, tone: "danger", origins };
}

export function grudgeFacts(city: CityId, year: Year): Fact[] {
  return tracesOf(year.marks)
    .grudges.filter((grudge) => grudge.city === city)
    .map((grudge) => {
      const words = { name: rosterName(year, grudge.character) };
      const lasting = { id: `grudge ${grudge.character}`, name: t("grudge.name", words) };
      return { ...grudgeFact(year, grudge, t("grudge", words)), lasting };
    });
}

/** What a character's word has been worth, and what came of their own request. */
export function characterFacts(character: string, year: Year): Fact[] {
  const count = (kind: "promise-kept" | "promise-broken"): number =>
    recall(year, { kinds: [kind], character }).length;
  const [kept, broken] = [count("promise-kept"), count("promise-broken")];
  const tally = { text: t("tally", { kept, broken }), mark: <Phone size={15} aria-hidden /> };
  const requests = recall(year, { kinds: ["went-home"], character }).map((annal) => ({
    text: t("request"),
    mark: <House size={15} aria-hidden />,
    origins: [originOf(year, { ...annal, character: null })],
  }));
  const grudges = tracesOf(year.marks)
    .grudges.filter((grudge) => grudge.character === character)
    .map((grudge) => grudgeFact(year, grudge, t("grudge.sheet", { city: nameOf(year.board, grudge.city) })));
  return [...requests, ...(kept + broken > 0 ? [tally] : []), ...grudges];
}
