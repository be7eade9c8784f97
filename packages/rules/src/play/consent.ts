import type { Look, Module, Play } from "../engine/module.ts";
import { perform, ruleOf } from "../engine/perform.ts";
import { refuse } from "../engine/refusal.ts";
import { seesHand, seesShownCards } from "../engine/state.ts";
import { closePrompt, promptOf } from "../engine/steps.ts";
import type { CardId, Command, CommandName, NoFields, SeatId } from "../engine/vocabulary.ts";

type Answer = "agreed" | "refused" | "withdrawn";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** `card` fills a request. It may be left out where the request names one. */
    agree: { card?: CardId };
    refuse: NoFields;
    withdraw: NoFields;
  }
  interface Prompts {
    consent: {
      by: SeatId;
      about: CommandName;
      /** `null` for an onlooker, since it would show a card of a private hand. */
      command: Command | null;
      /** Whether it asks for a card that the proposer cannot see. That tells of shown cards, so only the team learns it. */
      request: boolean;
      /** Whether an event can be played meanwhile, which ends the proposal. */
      interruptible: boolean;
    };
  }
  interface Events {
    proposed: { by: SeatId; seat: SeatId; about: CommandName };
    /** Every proposal ends with one. It is `interrupted` by an event, or by the end of the game. */
    "proposal-settled": { by: SeatId; seat: SeatId; answer: Answer | "interrupted" };
  }
}

/** The cards that would fill the open request. */
function fillsOf(look: Look): CardId[] {
  const { command } = promptOf(look.now, "consent");
  return (command && ruleOf(look, command).fills?.(look, command)) ?? [];
}

function namedCard(command: Command | null): CardId | undefined {
  return command && "card" in command ? command.card : undefined;
}

function settleProposal(play: Play, answer: Answer): void {
  const { by, seats } = promptOf(play.now, "consent");
  closePrompt(play);
  for (const seat of seats) play.events.push({ type: "proposal-settled", by, seat, answer });
}

function isProposer({ now, seat }: Look): boolean {
  return now.prompt?.kind === "consent" && now.prompt.by === seat;
}

/** R46. The engine raises the prompt for any command whose rule names a seat in `consent`. */
export const consent: Module = {
  id: "consent",
  commands: {
    agree: {
      timing: "answer",
      answers: "consent",
      args: { card: "id?" },
      offer(look, out) {
        if (!promptOf(look.now, "consent").request) out.push({ do: "agree" });
        else for (const card of fillsOf(look)) out.push({ do: "agree", card });
      },
      check(look, { card }) {
        const { request, command } = promptOf(look.now, "consent");
        if (!request)
          return card === undefined ? undefined : refuse("extra-argument", "No card is asked for.");
        const given = card ?? namedCard(command);
        if (given !== undefined && fillsOf(look).includes(given)) return undefined;
        return refuse("cannot-fill", "Give a card of yours that fills the request, or refuse it.");
      },
      run(play, _seat, { card }) {
        const { by, command } = promptOf(play.now, "consent");
        settleProposal(play, "agreed");
        if (command) perform(play, by, card === undefined ? command : ({ ...command, card } as Command));
      },
    },
    refuse: {
      timing: "answer",
      answers: "consent",
      args: {},
      offer(_look, out) {
        out.push({ do: "refuse" });
      },
      run: (play) => settleProposal(play, "refused"),
    },
    withdraw: {
      timing: "own",
      args: {},
      offer(look, out) {
        if (isProposer(look)) out.push({ do: "withdraw" });
      },
      check: (look) => (isProposer(look) ? undefined : refuse("no-proposal", "You have proposed nothing.")),
      run: (play) => settleProposal(play, "withdrawn"),
    },
  },
  prompts: {
    consent: {
      allowsEvents: ({ interruptible }) => interruptible,
      show(prompt, viewer, position) {
        const party = [prompt.by, ...prompt.seats].some((seat) => seesHand(position, viewer, seat));
        if (party) return prompt;
        return { ...prompt, command: null, request: prompt.request && seesShownCards(position, viewer) };
      },
    },
  },
  events: { proposed: "public", "proposal-settled": "public" },
};
