import { remove } from "../engine/lists.ts";
import type { Module, Play } from "../engine/module.ts";
import { ask, closePrompt, promptOf } from "../engine/steps.ts";
import type { CardId, NoFields, SeatId } from "../engine/vocabulary.ts";
import { type Choice, decisions } from "./decisions.ts";
import { needPromptId } from "./proposals.ts";
import { campaignOf, type Ending, type ToldCard } from "./record.ts";
import type { StoryObjective } from "./story.ts";
import { personAt, votingSeats } from "./voters.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** This person has read the card. It must quote its prompt. */
    ready: NoFields;
    /** Whether the seat's person is away. A stand-in bot's seat counts as away. */
    attend: { seat: SeatId; away: boolean };
  }
  interface Steps {
    read: { card: ToldCard };
  }
  interface Prompts {
    /** `ready` lists people, by `Runner.person`. */
    story: { card: ToldCard; ready: number[] };
  }
  interface Events {
    "story-told": { card: ToldCard };
    "funding-changed": { from: number; to: number; corrected: boolean };
    "event-added": { event: CardId };
    "event-destroyed": { event: CardId };
    "character-joined": { character: string; name: string };
    /** It has their words, since a dropped objective is in no later view. */
    "objectives-changed": {
      added: Pick<StoryObjective<unknown>, "id" | "title" | "text">[];
      dropped: Pick<StoryObjective<unknown>, "id" | "title">[];
    };
    /** The first release did not say which. */
    "upgrades-taken-back": { choices?: Choice[] };
    "year-scored": Pick<Ending, "score" | "lines">;
  }
}

export const CAMPAIGN_MODULE = "campaign";

/** C7: a card advances when everyone present is ready. */
function countReaders(play: Play): void {
  const { now } = play;
  if (now.prompt?.kind !== "story") return;
  const { prompt } = now;
  const readers = votingSeats(now, null);
  prompt.seats = readers.filter((seat) => !prompt.ready.includes(personAt(now, seat)));
  if (readers.length > 0 && prompt.seats.length === 0) closePrompt(play);
}

/** The part of the campaign frame that needs no story: all that a browser or a bot has of it. */
export const campaignTable: Module = {
  id: CAMPAIGN_MODULE,
  steps: {
    ...decisions.steps,
    read: (play, { card }) => ask(play, { kind: "story", seats: [], card, ready: [] }),
  },
  commands: {
    ...decisions.commands,
    ready: {
      timing: "answer",
      answers: "story",
      args: {},
      offer({ now }, out) {
        out.push({ do: "ready", prompt: promptOf(now, "story").id });
      },
      check: (_look, command) => needPromptId(command),
      run(play, seat) {
        promptOf(play.now, "story").ready.push(personAt(play.now, seat));
      },
    },
    attend: {
      timing: "server",
      args: { seat: "seat", away: "flag" },
      run(play, _server, { seat, away }) {
        const campaign = campaignOf(play.now);
        remove(campaign.away, seat);
        if (away) campaign.away.push(seat);
      },
    },
  },
  hooks: {
    settled(play) {
      countReaders(play);
      decisions.hooks?.settled?.(play);
    },
  },
  prompts: { ...decisions.prompts, story: { show: "public" } },
  events: {
    ...decisions.events,
    "story-told": "public",
    "funding-changed": "public",
    "event-added": "public",
    "event-destroyed": "public",
    "character-joined": "public",
    "objectives-changed": "public",
    "upgrades-taken-back": "public",
    "year-scored": "public",
  },
};
