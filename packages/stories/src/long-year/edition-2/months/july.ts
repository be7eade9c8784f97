import {
  all,
  amend,
  lapse,
  monthBegins,
  monthEnds,
  openFile,
  remembers,
  SECOND_TRY,
} from "../../../writing.ts";
import { aftermathCard } from "../aftermaths.ts";
import { callCards, promiseCards, promises } from "../calls.ts";
import {
  addEvent,
  addObjective,
  afterEpidemic,
  byRegion,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_TRY,
  GAVE_UP,
  LOST,
  met,
  missed,
  OVERRUN,
  openCrate,
  PERPETUA,
  PIM,
  place,
  say,
  secondTry,
  subject,
  WON,
} from "../chapter.ts";
import { scandalPage } from "../entries.ts";
import { chartCard } from "../scars.ts";

export const july: Chapter = {
  month: {
    before: [
      secondTry({
        id: "july-again",
        title: "The cold end",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              GAVE_UP,
              "You switched the freezers off and came home. I've switched them on again. We'll say it was a power cut.",
            ),
            "{who:game-spoiled} has been scrubbing the same box since {where:game-spoiled}. It's clean, put it down. Everybody thinks that they can get one town further. Next time, stop where there's a fridge.",
            say(
              OVERRUN,
              "You can't take your eyes off a box of that stuff, I know. But while you were all watching the little dot, nobody was watching {where:game-outbreak}.",
            ),
            say(
              remembers("game-delivered"),
              "{where:game-delivered} got theirs, and I had the others on the telephone all night asking what {where:game-delivered} had that they hadn't. A shorter road, I said.",
            ),
            "Not one box got where it was going. I've a freezer full of the best medicine in the world, next to the lollies.",
          ],
          "A butcher in {place:most-treated} is lending us his cold room. Don't look at the hooks.",
        ],
        rule: "{place:most-treated} starts this game with a clinic.",
        effects: [{ effect: "place-piece", place: "most-treated", piece: "clinic" }],
      }),
    ],
    briefing: {
      id: "july",
      title: "July: keep it cold",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            FIRST_TRY,
            "A cure in a lab is a nice thing for the lab. It has to get to a depot, and it has to be cold when it arrives. There are four depots and I don't think you can reach them all, so somebody is going without, and will take it hard, and you are going to choose who. If the little dot on the lid turns brown, pour it away. I mean that.",
          ),
          "Three depots, cold on arrival. Load at the nearest lab, not the one you're fond of, and don't stop for anybody who isn't a fridge.",
        ],
      ],
    },
    objectives: [
      {
        id: "depots",
        title: "The last mile",
        text: "Deliver doses to three of the four depots. Each needs its own strain cured.",
        goal: { kind: "deeds", deed: "deliver-doses", count: 3 },
      },
      promises(1),
      {
        id: "face-it",
        title: "It is all true",
        text: "Answer every rumour in and around {place:scandal}.",
        later: true,
        goal: { kind: "none-left", piece: "rumour", epidemics: 0 },
      },
    ],
    setUp: callCards("july", "The telephone's dried out, and it's been saving them up."),
    reversals: [
      {
        when: afterEpidemic(2),
        byTurn: 8,
        card: {
          id: "a-page-is-missing",
          title: "A page is missing",
          speaker: PERPETUA,
          text: "A young man came about the drains, and I left him alone with the ledger for four minutes. He was not about the drains. He has taken one right-hand page, and I will say for him that he knew which.",
          rule: "The worst entry in the ledger is made public.",
          effects: [
            { effect: "find-scandal" },
            { effect: "tell", card: scandalPage },
            amend("hearsay"),
            { effect: "spread-rumour", place: "scandal", neighbours: 2 },
            addObjective("face-it"),
          ],
        },
      },
    ],
    bonus: {
      id: "july-bonus",
      title: "One left over",
      speaker: PERPETUA,
      text: "The stock-take shows one more box than we made. I have counted four times and am treating it as a personal remark.",
      rule: "The first player takes a Home Remedy card.",
      effects: [{ effect: "gift", event: "home-remedy" }],
    },
    debriefs: {
      won: {
        id: "july-won",
        title: "The tune",
        speaker: PIM,
        text: "Nobody could work out how to disconnect the chimes, so the doses arrive playing a waltz. Children come running out and get vaccinated. They're furious. It's the best coverage we've ever had.",
      },
      lost: {
        id: "july-lost",
        title: "In the heat",
        speaker: CONSOLATA,
        text: "",
        passages: [
          [
            say(
              SECOND_TRY,
              "The vans came back with the chimes still going. I'd give a good deal never to hear that waltz again. There are towns that would have given more to hear it once.",
            ),
            "A box went down the drain in {where:game-spoiled}, in front of the people who had walked in for it. Nobody said anything. One of them helped us rinse it.",
            say(
              met("depots"),
              "The boxes got there, and they were cold. I keep telling myself so. It's everything else that went off.",
            ),
            say(
              remembers("game-delivered"),
              "They heard the waltz in {where:game-delivered}, and it was on the bulletin. So now they're sleeping at the other depots, to be first, and sitting up whenever anybody whistles.",
            ),
            "People have taken to sleeping at the depots, so as to be first. I've had to tell them that there's nothing to be first for.",
          ],
        ],
      },
    },
    after: [
      {
        id: "what-was-said",
        title: "What was said",
        speaker: PIM,
        when: met("face-it"),
        text: "",
        passages: [
          [
            say(
              subject("scandal", { kind: "complaint" }),
              "We went to {place:scandal} and said yes, that's true, we did forget you. They've had the front page framed. It's the first time they've been in the paper.",
            ),
            say(
              subject("scandal", { kind: "left-behind" }),
              "We went up the hill at {place:scandal} and said yes, it's true, you were on the list. A woman asked what number. We told her. She said she'd thought they'd be lower.",
            ),
            say(
              subject("scandal", { kind: "promise-broken" }),
              "We went to {place:scandal} and said yes, that's what we promised, and no, we didn't. They'd been expecting a reason. They didn't know what to do with the rest of the evening.",
            ),
            say(
              subject("scandal", { kind: "walked-out" }),
              "We went back to {place:scandal} and said yes, we saw, and we left. The porter gave the tip back. Then he carried the bag in anyway.",
            ),
            "We went to {place:scandal} and said yes, it's all true, and he's missed a bit. It's very hard to keep a rumour going when people keep agreeing with it.",
          ],
        ],
      },
      {
        id: "no-comment",
        title: "No comment",
        speaker: PIM,
        when: all(missed("face-it"), { condition: "on-the-map", piece: "rumour" }),
        text: "We never did get round everybody near {place:scandal}, about the newspaper. So it says we “could not be reached”. I'm here all night. I've never been so reachable.",
      },
      ...promiseCards("july"),
      aftermathCard("july"),
      chartCard("july"),
    ],
  },
  deck: [
    monthBegins(7),
    {
      id: "the-heat",
      title: "Forty-four degrees",
      speaker: FINCH,
      text: "This month's serum curdles if you so much as look at it warmly. I did wonder who else has to move something cold through a heatwave in a hurry, and then I heard one go past the window.",
      passages: [
        byRegion("most-panic", {
          ember:
            "They tell me that in {place:most-panic} the road has gone soft, and people are leaving their shoes in it and walking on.",
          rime: "In {place:most-panic} they built everything to keep the warm in, and it is working. They're sitting in the cellars among the pickles.",
          ochre:
            "In {place:most-panic} they are rather scornful of our calling it a heatwave, but even they have begun moving the beds at noon to follow the shade.",
          sloe: "In {place:most-panic} it's too wet to sweat, I gather. The nurses are wringing out their caps between one bed and the next.",
        }),
      ],
      effects: [openCrate("the-ice-cream-vans")],
    },
    monthEnds(7),
    {
      id: "the-awning",
      title: "The awning",
      speaker: CONSOLATA,
      text: "",
      passages: [
        [
          say(
            place("waiting-depot", { noted: "delivered" }),
            "{place:waiting-depot} had a box early in the month, and was told that there'd be another for everyone it didn't stretch to. There wasn't. It's gone hard between the streets that got it and the streets that didn't.",
          ),
          ...byRegion("waiting-depot", {
            ember:
              "No box got to {place:waiting-depot}. They'd borrowed a bowling alley for the queue, with the air conditioning on. They've sent us the electricity bill, without a note.",
            rime: "No box got to {place:waiting-depot}. They had all turned out with one sleeve rolled up, in alphabetical order. The registrar kept them there until dark, in case.",
            ochre:
              "No box got to {place:waiting-depot}. They had put up an awning and swept under it every morning. I'm told that they are still sweeping.",
            sloe: "No box got to {place:waiting-depot}. They'd made garlands for the driver, fresh each day. On the ninth day somebody said not to bother, and there was a fight.",
          }),
        ],
      ],
      rule: "Panic in {place:waiting-depot} rises by one.",
      effects: [{ effect: "panic", place: "waiting-depot", by: 1 }],
    },
    {
      id: "the-last-van",
      title: "The last van",
      speaker: PERPETUA,
      when: WON,
      text: "The vans have gone back to their owners, except for one, which broke down in {place:next-friend} and has been adopted. So, it appears, have we.",
      passages: ["{first-deed:next-friend}"],
      rule: "{place:next-friend} trusts you.",
      effects: [{ effect: "trust", place: "next-friend" }],
    },
    {
      id: "the-cellar",
      title: "The cellar",
      speaker: CONSOLATA,
      when: all(LOST, place("overlooked", { landmark: false })),
      text: "{place:overlooked} got tired of waiting for a van and dug a hole. Nine metres down it's as cold as you like, and they've put in shelves, and since it's the only cool place in town they've put in the patients. They didn't ask us. They have stopped asking us.",
      rule: "{place:overlooked} starts every game from now on with a clinic, The Cellar.",
      effects: [{ effect: "landmark", piece: "clinic", place: "overlooked", name: "The Cellar" }],
    },
    {
      id: "the-lantern-walk",
      title: "The Lantern Walk",
      speaker: PIM,
      text: "Every August people walk to the sea with a lantern for whoever they lost that year. It's usually a few thousand. This year it's going to be, um. Everyone.",
      passages: [
        [
          say(
            remembers("outbreak", 48),
            "{where:worst-hit} has run out of paper for them, and is using the backs of our leaflets. Some people have a pole with five or six on, and they've been practising the balance.",
          ),
          say(
            remembers("outbreak", 38),
            "There's a shop in {where:worst-hit} that's sold nothing else since June. The man says he'd give anything for somebody to come in wanting a birthday card.",
          ),
          say(
            remembers("outbreak"),
            "Even the places we got to in time are coming. They say they'll carry one for somebody in {where:worst-hit}, if there aren't enough hands there.",
          ),
        ],
        "The organisers have asked us whether they should. I wish they hadn't.",
      ],
      options: [
        {
          id: "walk",
          label: "Let them walk",
          detail:
            "In August a great crowd crosses the map, and takes infection with it unless one of you is there.",
          effects: [openFile("a-lantern")],
        },
        {
          id: "stay",
          label: "Ask them to stay home",
          detail:
            "In August cities keep crowded vigils indoors, where infection doubles until you join them.",
          effects: [openFile("the-candle-money")],
        },
      ],
      effects: [lapse("cold-chain"), lapse("hearsay")],
    },
  ],
  crates: [
    {
      id: "the-ice-cream-vans",
      title: "The keys to twelve ice-cream vans",
      text: "With four hundred insulated boxes, a roll of dots that turn brown in the warm, and a quantity of wafers.",
      effects: [amend("cold-chain")],
    },
  ],
  files: [
    {
      id: "a-lantern",
      title: "A paper lantern",
      text: "From the walkers of {place:most-panic}, with a blank label for a name of your own. Wrapped round the candle is a list of everything that they have found on the road in other years, in case any of it is yours.",
      rule: "New funded event, Lost Property: take any city card from the player discard into your hand.",
      effects: [addEvent("lost-property")],
    },
    {
      id: "the-candle-money",
      title: "The candle money",
      text: "A sock, full of coins, from {place:most-panic}. “We had saved this for the Walk. You had better have it, since you know best.” It is hard to tell how that is meant.",
      rule: "Funding rises by one.",
      effects: [{ effect: "funding", by: 1 }],
    },
  ],
};
