import {
  all,
  amend,
  lapse,
  moment,
  monthBegins,
  monthEnds,
  not,
  openFile,
  paragraphs,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import {
  addEvent,
  afterEpidemic,
  type Chapter,
  cures,
  FINCH,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  OVERRUN,
  openCrate,
  PERPETUA,
  PIM,
  SKIPPER,
  say,
  secondTry,
} from "../chapter.ts";
import { notebookFor } from "../notebooks.ts";
import { chartCard } from "../scars.ts";

export const march: Chapter = {
  month: {
    before: [
      secondTry({
        id: "march-again",
        title: "Next tide",
        speaker: SKIPPER,
        text: "",
        passages: [
          [
            say(GAVE_UP, "Turned back. No shame in it. Done it myself, twice, with the harbour in sight."),
            say(
              OVERRUN,
              "Lost it at {where:game-first-outbreak}. You were looking at where the birds were. Look at where they're going.",
            ),
            say(
              met("clear-sky"),
              "Good work with the nets. Too good. Whole crew stood in a marsh, and nobody minding the pot.",
            ),
            "Ran out of daylight. Can't be at both ends of a flyway. Pick an end, and let them come to you.",
          ],
          "Another tide at four. Dry socks in the locker.",
        ],
      }),
    ],
    briefing: {
      id: "march",
      title: "March: the birds",
      speaker: FINCH,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "There has been talk of guns. May I ask you not to? A flock can be netted at dusk, dosed with an eye-dropper and let go by morning. You won't have time for them all, and any that you miss will be with us all year. They have come eleven thousand kilometres and they didn't know they were carrying anything.",
          ),
          say(
            remembers("flock-netted", 4),
            "You can leave the nets at home: every bird is done. It's only people now, and they are so much harder to hold.",
          ),
          "Nets at dusk, as before. They're tireder than they were, and so are you, so it should be about fair.",
        ],
      ],
    },
    objectives: [
      cures(4),
      {
        id: "clear-sky",
        title: "One clear sky",
        text: "Leave one region with no flyway: net both of the flocks that visit it. A flock that is never netted stays for the year.",
        goal: { kind: "clear-sky" },
      },
    ],
    setUp: [
      {
        id: "already-ringed",
        title: "Already ringed",
        speaker: FINCH,
        when: all(SECOND_TRY, remembers("flock-netted")),
        text: "Those are the ones {who:flock-netted} did in {where:flock-netted}. Look, they've got our rings on. Nothing's ever entirely wasted.",
        rule: "The flocks that you netted in the first try stay netted.",
        effects: [{ effect: "carry-over" }],
      },
      {
        id: "a-hide",
        title: "A hide",
        speaker: FINCH,
        when: all(SECOND_TRY, not(remembers("flock-netted"))),
        text: "As we haven't caught any, I have been sitting in a bush and watching them. One does pick things up.",
        rule: "The first player takes a Tip-off card.",
        effects: [{ effect: "gift", event: "tip-off" }],
      },
    ],
    bonus: {
      id: "march-bonus",
      title: "Ringed and returned",
      speaker: FINCH,
      text: "Birdwatchers have been writing in with our ring numbers, and they do notice things. Who has a cough, for instance, and which way he was walking.",
      rule: "The first player takes a Tip-off card.",
      effects: [{ effect: "gift", event: "tip-off" }],
    },
    debriefs: {
      won: {
        id: "march-won",
        title: "Let go by morning",
        speaker: FINCH,
        text: "We opened the last basket at ten past five, and they stood about for a bit and then all thought of it at once. I've seen it every spring for seventy years. I had to sit down on the bucket.",
        passages: ["{who:flock-netted} was bitten in {where:flock-netted}, and was very nice about it."],
      },
      lost: {
        id: "march-lost",
        title: "The mudflats",
        speaker: PIM,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "It's gone quiet on the mudflats. I thought that was good, and I said so, and Dr Finch explained why it's quiet.",
            ),
            "They're shooting them on the mudflats. It isn't working, the birds just go somewhere new. Dr Finch asked me to turn it down, and then he asked me to turn it up again.",
          ],
        ],
      },
    },
    after: [aftermathCard("march"), chartCard("march")],
  },
  deck: [
    monthBegins(3),
    {
      id: "pins",
      title: "Pins in a map",
      speaker: FINCH,
      text: "",
      passages: [
        [
          "Forgive me, I've been looking at your map. That business in {where:outbreak}, in {when:outbreak}, with no ship and no aeroplane to account for it? I've a map at home with just the same pins in. Only mine is of godwits.",
          "Forgive me, I've been looking at your map. All these cases with no ship and no aeroplane to account for them? I've a map at home with just the same pins in. Only mine is of godwits.",
        ],
        "If we're to go wading about in estuaries we shall want someone who can read a tide table. There's one outside. She has brought her own mug.",
      ],
      effects: [amend("flyways"), openCrate("the-sea-chest")],
    },
    moment("march-epidemic", afterEpidemic(2)),
    {
      id: "rope",
      title: "Rope",
      speaker: SKIPPER,
      text: "Don't like the look of {place:most-cases}. When we had fever aboard we ran a rope across the deck and passed the soup under it. Nobody liked it. Nobody else caught it. I've got rope.",
      effects: [openFile("the-rope")],
    },
    monthEnds(3),
    {
      id: "the-nets-come-in",
      title: "The nets come in",
      speaker: FINCH,
      text: "",
      passages: [
        [
          say(
            remembers("flock-netted", 4),
            "All four flocks! I never thought you would. There'll be nothing in the sky this year but birds.",
          ),
          say(
            remembers("flock-netted", 3),
            "Three flocks of the four, which is better than I ever did with a mixed herd. The last lot have paired off now and won't be caught. I expect we shall get quite fond of them.",
          ),
          say(
            remembers("flock-netted", 2),
            "Two flocks dosed and two not. They're nesting now, and one can't net a bird on eggs, so the others will go to and fro as they always have. We must simply be underneath with a mop.",
          ),
          say(
            remembers("flock-netted"),
            "Just the one flock, in {where:flock-netted}. Well, it mattered to them. The other three are nesting now, and we shall have to live under them.",
          ),
          "We didn't net a single bird. They're nesting now, and it's too late, so all four flocks will be over us until Christmas. I have put the eye-dropper back in its box.",
        ],
        "I couldn't sleep for thinking about {place:most-panic}, so I've written something down.",
      ],
      effects: [
        { effect: "keep-flyways" },
        lapse("flyways"),
        { effect: "branch", when: remembers("flyway-kept"), yes: [amend("wild-flocks")] },
        ...notebookFor("most-panic"),
      ],
    },
    {
      id: "the-wildfowlers",
      title: "The wildfowlers",
      speaker: PIM,
      when: LOST,
      text: "The men with the guns in {place:most-grateful} have stopped. One of them picked up what he'd hit, and it weighed about as much as a letter. They still go out at dawn, because they're used to it, and now they ring me and say what's coming.",
      rule: "The {place:most-grateful} card now bears the standing event Tip-off.",
      effects: [{ effect: "standing-event", place: "most-grateful", event: "tip-off" }],
    },
    {
      id: "the-legacy",
      title: "The last of the money",
      speaker: PERPETUA,
      text: paragraphs(
        "A dentist has died and left us enough for one good idea. We have two. The skipper wants the laid-up ferries put back to sea. Consolata wants her nurses taught to use a microscope.",
        "They have been extremely polite to each other all week and I cannot stand much more of it. Decide.",
      ),
      options: [
        {
          id: "ferries",
          label: "Refloat the ferries",
          detail: "For the rest of the year, one action takes a pawn between any two of four ports.",
          effects: [openFile("a-timetable")],
        },
        {
          id: "school",
          label: "Open a night school",
          detail:
            "For the rest of the year, each game starts with two more clinics, and cures can be found at clinics.",
          effects: [openFile("a-register")],
        },
      ],
    },
  ],
  crates: [
    {
      id: "the-sea-chest",
      title: "A sea chest",
      text: "Oilskins, tide tables for the whole world, and an enamel mug. Runa Eidsvik ran the night boat for twenty-two years and was late twice.",
      rule: "The Skipper joins the roster. The first drive of each of her turns gives its action back.",
      effects: [{ effect: "add-character", character: "skipper", name: "Runa Eidsvik" }],
    },
  ],
  files: [
    {
      id: "the-rope",
      title: "Two hundred metres of rope",
      text: "Tarred, with a red rag tied on every fathom.",
      rule: "New funded event, Cordon: no case can be placed in the city you choose for the rest of that game.",
      effects: [addEvent("cordon")],
    },
    {
      id: "a-timetable",
      title: "A timetable",
      text: "Four ports, daily, weather no object. The first boat out had a tree growing in its funnel, and has been renamed the Molar, in gratitude. Consolata came down to see it off, said that it was very clean for a boat, and went back to work without her microscopes.",
      effects: [amend("ferries")],
    },
    {
      id: "a-register",
      title: "A class register",
      text: "Thirty-one nurses, eight till ten, after a twelve-hour shift. On the first night one of them saw the thing that she had been fighting since January, and said, “Is that all?” The skipper carried the microscopes up from the quay herself, and did not look at the ferries.",
      effects: [amend("night-school")],
    },
  ],
};
