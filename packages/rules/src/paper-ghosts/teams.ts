import { remove } from "../engine/lists.ts";
import type { Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CardId, CityId, CommandOf, NoFields, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { discardCards } from "../play/hand.ts";
import { cityOf, neighboursOf } from "../play/pawns.ts";
import { adjusted, hasQuirk } from "./adjust.ts";
import { removeAgents } from "./agents.ts";
import { AFFILIATION_NAMES, type Affiliation } from "./map.ts";
import { checkPayment, inAffiliation, type Price, payments } from "./payment.ts";
import { needSafehouse } from "./safehouses.ts";
import {
  AGENTS_PER_CITY,
  affiliationOf,
  type GhostFacts,
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  isActive,
  TEAMS_PER_AFFILIATION,
  type Team,
} from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    assemble: { cards: CardId[]; from?: CityId };
    /** `via` lists the cities on the way, each for an action. */
    "drive-team": { affiliation: Affiliation; from: CityId; to: CityId; via?: CityId[] };
  }
  interface Steps {
    sweep: NoFields;
  }
  interface Events {
    /** A `lent` team is the story's gift, and no deed of the seat's. */
    "team-assembled": {
      seat: SeatId;
      affiliation: Affiliation;
      city: CityId;
      from: CityId | null;
      lent?: true;
    };
    "team-moved": { seat: SeatId; affiliation: Affiliation; from: CityId; to: CityId; active: boolean };
    "team-lost": Team;
  }
  interface Hooks<P, S> {
    barsTeam: (scene: Scene<P>, affiliation: Affiliation, to: CityId) => Refusal | undefined;
    teamDriven: (play: Play<S>, seat: SeatId) => void;
  }
}

const CARDS_TO_ASSEMBLE = 5;

export function assemblyPrice(scene: GhostScene, seat: SeatId, affiliation: Affiliation): Price {
  const count = adjusted(scene, seat, "cards-to-assemble", CARDS_TO_ASSEMBLE);
  return inAffiliation(scene, affiliation, count, hasQuirk(scene, seat, "one-odd-card") ? 1 : 0);
}

export function teamAt(
  { teams }: GhostFacts,
  affiliation: string | undefined,
  city: CityId,
): Team | undefined {
  return teams.find((team) => team.affiliation === affiliation && team.city === city);
}

/** One team for each affiliation and city: any others there are no different. */
export function distinctTeams(position: GhostFacts): Team[] {
  return position.teams.filter((team) => teamAt(position, team.affiliation, team.city) === team);
}

export function needTeam(
  look: GhostLook,
  affiliation: string | undefined,
  city: CityId,
): Refusal | undefined {
  if (teamAt(look.now, affiliation, city)) return undefined;
  return refuse("no-team", `${nameOf(look.board, city)} has no such team.`);
}

function barOnTeam(scene: GhostScene, affiliation: Affiliation, to: CityId): Refusal | undefined {
  for (const hook of hooks(scene, "barsTeam")) {
    const refusal = hook(scene, affiliation, to);
    if (refusal) return refusal;
  }
  return undefined;
}

export function moveTeam(play: GhostPlay, seat: SeatId, team: Team | undefined, to: CityId): void {
  if (!team) throw new Error("There is no such team to move");
  const { affiliation, city: from } = team;
  team.city = to;
  play.events.push({ type: "team-moved", seat, affiliation, from, to, active: isActive(play, team) });
}

export function disbandTeam(play: GhostPlay, team: Team): void {
  remove(play.now.teams, team);
  play.events.push({ type: "team-lost", ...team });
}

function isSupplyEmpty({ teams }: GhostFacts, affiliation: Affiliation): boolean {
  return teams.filter((team) => team.affiliation === affiliation).length >= TEAMS_PER_AFFILIATION;
}

function checkSource(
  look: GhostLook,
  affiliation: Affiliation,
  from: CityId | undefined,
): Refusal | undefined {
  const name = AFFILIATION_NAMES[affiliation];
  if (!isSupplyEmpty(look.now, affiliation)) {
    return from === undefined
      ? undefined
      : refuse("supply-not-empty", `The supply still has a ${name} team.`);
  }
  if (from === undefined) return refuse("supply-empty", `Every ${name} team is out. Name one to move.`);
  if (from === cityOf(look, look.seat)) return refuse("already-there", "That team is here already.");
  return needTeam(look, affiliation, from);
}

function checkTeamDrive(look: GhostLook, command: CommandOf<"drive-team">): Refusal | undefined {
  const { affiliation, to, via = [] } = command;
  let { from } = command;
  const absent = needTeam(look, affiliation, from);
  if (absent) return absent;
  if (from === to) return refuse("already-there", "That team is there already.");
  for (const stop of [...via, to]) {
    if (!neighboursOf(look, from).includes(stop)) {
      return refuse(
        "no-route",
        `No route joins ${nameOf(look.board, from)} and ${nameOf(look.board, stop)}.`,
      );
    }
    const barred = barOnTeam(look, affiliation, stop);
    if (barred) return barred;
    from = stop;
  }
  return undefined;
}

/** P24, P25 and P31. */
export const teams: GhostModule = {
  id: "teams",
  hooks: {
    afterActions(steps) {
      steps.push({ step: "sweep" });
    },
  },
  steps: {
    sweep(play) {
      for (const team of play.now.teams) {
        if (isActive(play, team)) removeAgents(play, team.city, AGENTS_PER_CITY, "sweep");
      }
    },
  },
  commands: {
    assemble: {
      timing: "action",
      args: { cards: "ids", from: "city?" },
      offer(look, out) {
        if (needSafehouse(look)) return;
        const affiliation = affiliationOf(look, cityOf(look, look.seat));
        for (const cards of payments(look, assemblyPrice(look, look.seat, affiliation))) {
          if (!isSupplyEmpty(look.now, affiliation)) out.push({ do: "assemble", cards });
          for (const { affiliation: kind, city: from } of distinctTeams(look.now)) {
            if (kind === affiliation && !checkSource(look, kind, from))
              out.push({ do: "assemble", cards, from });
          }
        }
      },
      check(look, { cards, from }) {
        const affiliation = affiliationOf(look, cityOf(look, look.seat));
        const price = assemblyPrice(look, look.seat, affiliation);
        return (
          needSafehouse(look) ?? checkPayment(look, price, cards) ?? checkSource(look, affiliation, from)
        );
      },
      run(play, seat, { cards, from }) {
        const city = cityOf(play, seat);
        const affiliation = affiliationOf(play, city);
        const moved = from === undefined ? undefined : teamAt(play.now, affiliation, from);
        discardCards(play, seat, cards);
        if (moved) moved.city = city;
        else play.now.teams.push({ affiliation, city });
        play.events.push({ type: "team-assembled", seat, affiliation, city, from: from ?? null });
      },
    },
    "drive-team": {
      timing: "action",
      args: { affiliation: "id", from: "city", to: "city", via: "cities?" },
      offer(look, out) {
        for (const { affiliation, city: from } of distinctTeams(look.now)) {
          for (const to of neighboursOf(look, from)) {
            if (!barOnTeam(look, affiliation, to)) out.push({ do: "drive-team", affiliation, from, to });
          }
        }
      },
      check: checkTeamDrive,
      cost: ({ via }) => (via?.length ?? 0) + 1,
      run(play, seat, { affiliation, from, to, via = [] }) {
        const team = teamAt(play.now, affiliation, from);
        for (const stop of [...via, to]) moveTeam(play, seat, team, stop);
        for (const hook of hooks(play, "teamDriven")) hook(play, seat);
      },
    },
  },
  events: { "team-assembled": "public", "team-moved": "public", "team-lost": "public" },
};
