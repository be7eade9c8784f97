/** The annals in words: when a mark was made, how, and who was there. */
import { type Annal, type Memory, recall } from "@feverline/rules/campaign/annals";
import type { Campaign } from "@feverline/rules/campaign/record";
import type { Board } from "@feverline/rules/map/board";
import { isolated, listOf } from "../../ui/text/names.ts";
import { type Kit, lastingPart } from "../plugin/kit.ts";
import type { Origin } from "../plugin/plugin.ts";
import { spelledOut } from "../words.tsx";
import type { CampaignPlugin } from "./campaign-ui.ts";
import { t } from "./messages.ts";
import { gameName } from "./months.ts";

/** What both the table and the campaign's home know of the year. `W` is the game's marks. */
export interface YearSoFar<W = unknown> {
  campaign?: Campaign;
  marks: W;
  board: Board;
  kit: Kit;
}

/** "March, second try, turn 4". */
export function dateOf({ campaign }: YearSoFar, { game, month, turn }: Annal): string {
  const attempt = campaign?.results[game]?.attempt ?? campaign?.attempt ?? 1;
  const name = gameName({ month, attempt });
  return turn > 0 ? t("annal.when", { game: name, turn }) : name;
}

/** The name that a character of the roster goes by now, ready to stand in a sentence. */
export function rosterName({ campaign }: Pick<YearSoFar, "campaign">, character: string): string {
  return isolated(campaign?.roster.find(({ id }) => id === character)?.name ?? spelledOut(character));
}

export function teamOf(year: YearSoFar, cast: readonly string[] = []): string | undefined {
  const names = listOf(cast.map((id) => rosterName(year, id)));
  return cast.length > 0 ? t("annal.team", { names, count: cast.length }) : undefined;
}

export function originOf(year: YearSoFar, annal: Annal): Origin {
  const ui = lastingPart<CampaignPlugin, "annals">(year.kit, "annals")[annal.kind];
  const how = ui?.how(annal, year) ?? `${spelledOut(annal.kind)}.`;
  const name = annal.character === null ? undefined : rosterName(year, annal.character);
  const who = name && (ui?.who ? ui.who(name) : t("annal.there", { name }));
  const when = dateOf(year, annal);
  return who
    ? { when, text: `${how} ${who}` }
    : { when, text: how, team: teamOf(year, year.campaign?.results[annal.game]?.cast) };
}

/** For `Fact.origins`, oldest first. With `pick: "last"`, only the latest. A first edition keeps no annals. */
export function originsOf(year: YearSoFar, memory: Memory): Origin[] {
  const annals = recall(year, memory);
  return (memory.pick === "last" ? annals.slice(-1) : annals).map((annal) => originOf(year, annal));
}
