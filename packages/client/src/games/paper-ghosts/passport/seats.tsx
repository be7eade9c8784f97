import type { PromptOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { type Alias, type GhostView, identityOf } from "@feverline/rules/paper-ghosts/state";
import { BookUser } from "lucide-react";
import type { ReactElement } from "react";
import { FaceView } from "../../../table/campaign/face.tsx";
import { Option } from "../../../table/choice/options.tsx";
import { Panel } from "../../../table/choice/panel.tsx";
import { useTable } from "../../../table/controls.ts";
import type { Fact, SeatAppearance, TablePanel } from "../../../table/plugin/plugin.ts";
import { whoAndPlayer } from "../../../table/words.tsx";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { aliasFacts, type GhostPlugin, type GhostTable, yearOf } from "../plugin.ts";
import { CoverTrack, coverText } from "./cover-track.tsx";
import { aliasFace } from "./faces.ts";
import { t } from "./messages.ts";
import { Passport } from "./passport.tsx";
import { traitFace, traitsOf } from "./traits.tsx";

/** A seat wears its alias's face. */
export function seat(id: SeatId, { view }: GhostTable): Partial<SeatAppearance> | undefined {
  const character = view.seats[id]?.character;
  const number = id + 1;
  if (!character) return { title: t("seat.empty", { number }), who: t("seat.empty.who", { number }) };
  const { alias } = identityOf(view, id);
  if (!alias) return undefined;
  return {
    traits: traitsOf(alias),
    portrait: (size) => <Portrait character={character} face={aliasFace(alias)} size={size} />,
  };
}

export function seatFacts(id: SeatId, { view }: GhostTable): Fact[] {
  const { alias, exposed } = identityOf(view, id);
  if (exposed) return [{ text: t("exposed"), tone: "danger" }];
  if (!alias) return view.turn > 0 ? [{ text: t("temporary"), tone: "caution" }] : [];
  return [
    { text: t("as", { name: isolated(alias.name) }), minor: true },
    {
      text: coverText(alias),
      mark: <CoverTrack alias={alias} />,
      tone: alias.concealed <= 2 ? "danger" : undefined,
      minor: alias.concealed > 2,
    },
  ];
}

/** The aliases in play, and those burned in this game. */
function aliasesOf({ identities }: GhostView): Alias[] {
  return identities.flatMap(({ alias, burned }) => alias ?? burned ?? []);
}

function Passports(): ReactElement {
  const table = useTable<GhostView>();
  return (
    <div className="passports">
      {aliasesOf(table.view).map((alias) => (
        <Passport key={alias.id} alias={alias} facts={aliasFacts(yearOf(table), alias)} />
      ))}
    </div>
  );
}

export function panels({ view }: GhostTable): TablePanel[] {
  if (aliasesOf(view).length === 0) return [];
  return [{ key: "passports", title: t("passports"), icon: BookUser, size: "wide", Body: Passports }];
}

/** Outside a campaign, where the choice does not last. */
function LiabilityPanel({ prompt, seat: id }: { prompt: PromptOf<"liability">; seat: SeatId }): ReactElement {
  const { send } = useTable();
  return (
    <Panel title={t("liability.title")} topic="liability">
      <div className="options">
        {prompt.options.map((liability) => (
          <Option key={liability} onPress={() => send(id, { do: "pick-liability", liability })}>
            <FaceView face={traitFace(liability)} />
          </Option>
        ))}
      </div>
    </Panel>
  );
}

export const prompts: GhostPlugin["prompts"] = {
  liability: {
    Panel: LiabilityPanel,
    waiting: ({ seats: [asked = 0] }, scene, mine) =>
      mine === undefined ? t("liability.waiting", { who: whoAndPlayer(scene, asked) }) : t("liability.title"),
  },
};
