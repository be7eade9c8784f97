import type { Condition, Effect, Passage, StoryCard, StoryObjective } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import {
  all,
  amend,
  any,
  lapse,
  monthBegins,
  monthEnds,
  not,
  openFile,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import { about, callCards, promiseCards, promises } from "../calls.ts";
import {
  addObjective,
  afterEpidemic,
  type Chapter,
  CONSOLATA,
  FERRIES,
  FIRST_TRY,
  GAVE_UP,
  met,
  OVERRUN,
  PERPETUA,
  PIM,
  place,
  SKIPPER,
  say,
  secondTry,
} from "../chapter.ts";
import { orderTaken } from "../hand-overs.ts";
import { chartCard } from "../scars.ts";

const KEY: Omit<StoryObjective<Goal>, "id"> = {
  title: "The key",
  text: "Fetch the key from Atlanta, and hang it up in another city that has a helper or a clinic. December starts there.",
  goal: { kind: "deeds", deed: "hang-up-key", count: 1 },
};
const HE_IS_GONE = remembers("lab-shut");
const KEY_HOMELESS = all(HE_IS_GONE, not(remembers("key-housed")));
const LAB_BURNED = remembers("old-lab-lost");
const ERADICATED = any(
  { condition: "objective", objective: "cures", status: "complete" },
  { condition: "completed", objective: "cures", month: 11 },
);
const HE_HEARD: Condition = { condition: "flag", flag: "finch-heard" };
const DEATH: Effect[] = [
  { effect: "note", kind: "lab-shut", place: "atlanta" },
  { effect: "branch", when: ERADICATED, yes: [{ effect: "flag", flag: "finch-heard" }] },
  amend("the-key"),
];

const LAST_WORDS: Passage[] = [
  say(
    ERADICATED,
    "I'd told him that you had seen the last of {own-strains}. He said, “Not just cured?” and I said no, gone. He had me open the window, so that he could hear the geese, and he didn't ask for anything else.",
  ),
  say(
    not(remembers("flyway-kept")),
    "He asked about the centrifuge, and I said that it was behaving. Then there were geese going over, and he told me what kind, and that they were clean.",
  ),
  "He asked about the centrifuge, and I said that it was behaving. Then there were geese going over, and he said that those would be the ones from {where:flyway-kept}, that we never caught, and he was glad somebody had got away.",
];

const aNail: StoryCard = {
  id: "a-nail",
  title: "A nail",
  speaker: PIM,
  when: remembers("game-key-housed"),
  text: "",
  passages: [
    [
      say(
        place("home", { trusted: true }),
        "{helper:home} had the nail in before we got to {place:home}. It's at the height he'd have had it, I don't know how they knew. They've put a chair under it that nobody sits in.",
      ),
      "The key's hanging in the clinic in {place:home}, between the towel and the brass bell. The night staff touch it going past. They say they're checking it's there.",
    ],
    "{who:key-housed} wore it the whole way, and there's a mark from the string.",
  ],
};

export const november: Chapter = {
  month: {
    before: [
      secondTry({
        id: "november-again",
        title: "Advice from Yakutsk",
        speaker: PIM,
        text: "",
        passages: [
          [
            say(
              all(GAVE_UP, HE_IS_GONE),
              "Nobody minded that you stopped. I didn't do the bulletin either. I just left the carrier on, and people rang in to say they were listening to it.",
            ),
            say(
              GAVE_UP,
              "I told everybody we'd been snowed off. They said so had they, and what did we suggest.",
            ),
            say(
              all(HE_IS_GONE, OVERRUN),
              "I rang Dr Finch to tell him about {where:game-outbreak}. I let it ring quite a long time before I remembered. I keep saving things up for him.",
            ),
            say(
              OVERRUN,
              "The last I had from {where:game-outbreak} was that they'd come to the end of the exercise book, so they'd stopped keeping a list.",
            ),
            "We just ran out. Everything takes twice as long in mittens, and I don't think any of us was really concentrating.",
          ],
          "Yakutsk has been on. They say we've been going about the cold all wrong, and not to bother about them at all, they'll see to themselves. It's the nicest thing anyone's said.",
        ],
        rule: "Yakutsk starts this game with a cordon.",
        effects: [{ effect: "place-piece", place: "yakutsk", piece: "cordon" }],
      }),
    ],
    briefing: {
      id: "november",
      title: "November: the freeze",
      speaker: SKIPPER,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "When the heating goes, a street moves into one kitchen. Then one cough does for the lot. Get the fever out or get the stoves lit, either does. No flying in. Go overland, or over the ice. It'll bear. Walk where I walk. And there's one fever still ours. Old man would like to hear it's gone. Not cured. Gone.",
          ),
          "Colder. Same job. Nobody ill in a frozen town. If you can't feel your feet, say so, don't wait to be asked.",
        ],
      ],
    },
    objectives: [
      {
        id: "cures",
        title: "The very last of it",
        text: "Eradicate {own-strains}.",
        goal: { kind: "remaining-cures", eradicated: true },
      },
      {
        id: "warm",
        title: "Nobody cold and ill",
        text: "At any time from the fourth epidemic on, have no case in any frozen city.",
        goal: { kind: "warm", epidemics: 4 },
      },
      promises(1),
      { id: "key", later: true, ...KEY },
      { id: "key-again", when: KEY_HOMELESS, ...KEY },
    ],
    setUp: callCards("november", "There's ice on the wires, so everyone sounds as if they're inside a bell."),
    reversals: [
      {
        when: afterEpidemic(2),
        byTurn: 8,
        card: {
          id: "ten-past-five",
          title: "Ten past five",
          speaker: CONSOLATA,
          text: "Stop a minute. Dr Finch died this morning, in his own bed, of nothing we could have cured. I was there.",
          passages: [
            LAST_WORDS,
            [
              say(
                LAB_BURNED,
                "When they burned his lab in {when:old-lab-lost} he got the cupboards out on a coal barrow, and never said. Everything that we know is in them, and the landlord has been already.",
              ),
              "The lease was in his name, and the landlord has been already. Everything that we know is in that lab's cupboards.",
            ],
            "The one key fits them all. It's on its nail. Somebody go and get it, and take it to people who'll look after it.",
          ],
          rule: "Atlanta can never have a lab again. New objective: carry the key to a new home.",
          effects: [...DEATH, addObjective("key")],
        },
      },
    ],
    bonus: {
      id: "november-bonus",
      title: "Snowed in",
      speaker: PIM,
      text: "Everybody's warm and nobody can get their front door open. It's the best quarantine we've ever had and we didn't do anything.",
      rule: "The first infect step of this game is skipped.",
      effects: [{ effect: "skip-infection" }],
    },
    debriefs: {
      won: {
        id: "november-won",
        title: "Chimneys",
        speaker: SKIPPER,
        text: "Counted chimneys going in. Nine smoking. Counted going out. Lost count. Don't often.",
        passages: [
          [
            say(HE_HEARD, "Glad the old man heard."),
            say(HE_IS_GONE, "Went up the cemetery and told the old man."),
          ],
        ],
      },
      lost: {
        id: "november-lost",
        title: "Cold kitchens",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "I've stopped asking them to undress for the stethoscope. It takes ten minutes, and I can hear it from the door.",
            ),
            say(
              all(met("warm"), OVERRUN),
              "The north is warm, and that's something. We were all looking at it when the rest went.",
            ),
            say(
              met("warm"),
              "The north is warm, and that's something. I only wish that it had been all we had to do.",
            ),
            "They had burned the chairs, then the doors, then our leaflets. I was glad we'd sent so many. Get your hands warm before you touch anybody.",
          ],
          [
            say(
              all(met("cures"), HE_IS_GONE, not(HE_HEARD)),
              "You did see the last of {own-strains}, for a while, which is what he asked. The skipper has been up to the cemetery to say so.",
            ),
            say(
              all(met("cures"), not(HE_IS_GONE)),
              "You did see the last of {own-strains}, for a while. I'm saving that for when Dr Finch wakes up.",
            ),
          ],
        ],
      },
    },
    after: [aNail, ...promiseCards("november"), aftermathCard("november"), chartCard("november")],
  },
  deck: [
    monthBegins(11),
    {
      id: "first-ice",
      title: "First ice",
      speaker: PIM,
      text: "Murmansk says the harbour froze in an afternoon with the waves still in it. Yakutsk says it doesn't know what everybody's complaining about, and then, a bit later, could we send some coal.",
      passages: [
        [
          say(
            FERRIES,
            "Mortar won't set till the thaw, but the ferries are running, with a boy on the front with a pole. And there's a third lot of volunteers on the quay, stamping their feet.",
          ),
          "Mortar won't set till the thaw. The night school's had its first graduation, in overcoats, and the class has gone off in all directions to ask for the next region.",
        ],
      ],
      rule: "Choose a third region to hand over, and its standing order.",
      effects: [lapse("rebuilding"), amend("freeze"), { effect: "hand-over" }],
    },
    orderTaken("november"),
    monthEnds(11),
    {
      id: "while-you-were-out",
      title: "Ten past five",
      speaker: CONSOLATA,
      when: not(HE_IS_GONE),
      text: "Before you take your coats off. Dr Finch died this morning, in his own bed, of nothing we could have cured. I was there.",
      passages: [
        LAST_WORDS,
        [
          say(
            LAB_BURNED,
            "He had gone on paying the rent on that lab after they burned it. The landlord wants the ground by Friday.",
          ),
          "The lease was in his name. We're to be out by Friday.",
        ],
      ],
      rule: "Atlanta can never have a lab again.",
      effects: DEATH,
    },
    {
      id: "by-post",
      title: "By post",
      speaker: PERPETUA,
      when: not(remembers("key-housed")),
      text: "As none of us found the key a home, the landlord has put it in an envelope and sent it to the first address in our visitors' book. It has turned up in {place:best-friend}, with fourpence to pay. They paid it.",
      rule: "December starts in {place:best-friend}.",
      effects: [{ effect: "house-key", place: "best-friend" }],
    },
    {
      id: "the-will",
      title: "The will",
      speaker: PERPETUA,
      text: "I have read Dr Finch's will. He leaves his binoculars to Pim and his rug to whoever is coldest. Of the key he says only that it was lent, that the terms have not changed, and that he expects it on the thirty-first. I do not know who he thought would be there to take it.",
      passages: [
        [
          "There is a codicil. “To {who:owned-up}, who went back to {where:owned-up} and said sorry, my good hat. I have never been able to do it without one.”",
          about(
            "unmended-walked-out",
            "There is a codicil. “To {person}, who I know still thinks about {place}: I once left a mare to see to a hen. One goes on.”",
          ),
          about(
            "unmended-promise-broken",
            "There is a codicil. “To {person}, the fare to {place}. There's no hurry. I only mention it.”",
          ),
          "There is a codicil. “To {who:flock-netted}, who held a godwit correctly at the first attempt, my waders. The left one leaks.”",
        ],
      ],
      effects: [{ effect: "branch", when: { condition: "someone-scarred" }, yes: [openFile("the-rug")] }],
    },
  ],
  files: [
    {
      id: "the-rug",
      title: "A very nice rug",
      text: "Green tartan, with some dog on it. It goes to {scarred}, without discussion.",
      rule: "{scarred}'s latest scar is healed.",
      effects: [{ effect: "heal" }],
    },
  ],
};
