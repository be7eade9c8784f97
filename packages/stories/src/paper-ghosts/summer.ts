import {
  amend,
  BENEDITA,
  BRIK,
  type Chapter,
  card,
  chose,
  debriefs,
  GRUSHIN,
  lapse,
  monthCloses,
  monthOpens,
  objective,
  openFile,
  PYM,
  secondEscalation,
  TOLLIVER,
  watch,
} from "./writing.ts";

export const july: Chapter = {
  deck: [
    monthOpens("july", 7),
    card(
      "back-at-my-desk",
      "Back at my desk",
      TOLLIVER,
      "I am back from the summit, and I am glad to say that so is the Sewing Box. It has a great deal to tell us. All leave is cancelled, on both sides.\n\nFalse reports are in force again.",
      amend("false-reports"),
      { effect: "reserve", card: "extra-shifts" },
    ),
    card(
      "a-courtesy",
      "A courtesy",
      GRUSHIN,
      "Dear {alias}, or whoever you are this week. I am instructed to find Major Brik and the persons who mislaid her. I do not fly, as it is bad for the ears. I shall come by train, one stop at a time.\n\nI enjoyed your work in {city:most-watched}. Please do not trouble to wait for me.",
      amend("inspector"),
    ),
    monthCloses("july"),
    card(
      "the-author",
      "The author",
      BENEDITA,
      "So you are the auditors. I expected you in 1950.\n\nI was the typist for that network. When nobody would pay the widows, I put their husbands back on the books. I was careful. I never wrote a thing that could make anyone do anything.\n\nThen my hands went. I sent my last page in September. Senhores, I do not know who is writing them now.",
    ),
    {
      ...card(
        "the-widows",
        "The pensions",
        PYM,
        "It is fraud, of course, and we have found it, and there is a form for stopping it. There is also a way of losing the form, though the money would then have to come out of ours. I have never lost a form. I should need to be asked.",
        openFile("violet-ribbon"),
      ),
      options: [
        {
          id: "pay",
          label: "Lose the form",
          detail: "Funding falls by 2. Eleven old women will be in your debt.",
          effects: [{ effect: "funding", by: -2 }, openFile("eleven-addresses")],
        },
        {
          id: "stop",
          label: "Stop the payments",
          detail: "This budget gains 4 units. There will be something to put right.",
          effects: [openFile("recovered-funds")],
        },
      ],
    },
  ],
  month: {
    briefing: card(
      "july-briefing",
      "The violet ribbon",
      PYM,
      "Somebody has kept eleven widows in coal for twelve years, with a typewriter, and never been a day late. I should like to arrest her. Failing that I should like to offer her a job.",
    ),
    objectives: [
      objective({
        id: "the-typewriter",
        title: "The typewriter",
        goal: { candidates: ["recife", "sao-paulo", "montevideo", "paramaribo"] },
        text: "The machine with the dropped e is somewhere on the Atlantic coast of South America.",
        complete:
          "It is on a kitchen table, under a cloth, with a pot of basil on top. The basil has been there long enough to root through the keys.",
        failed:
          "You never find the house. At the end of the month a small woman in black finds you, and asks if you have been looking for her, as it is upsetting the neighbours.",
      }),
      objective({
        id: "three-widows",
        title: "Three of the widows",
        goal: { targets: ["luanda", "lagos", "conakry"] },
        text: "Call on them in Luanda, Lagos and Conakry on the same day, before one can warn the next.",
        complete:
          "Each has a photograph of a young man on the dresser. Each is proud that he is still so well thought of at the office.",
        failed:
          'All three are out. Each has left a plate of something under a cloth, with a note: "For the gentlemen from the government."',
      }),
      objective({
        id: "grushins-notebook",
        title: "The Inspector's notebook",
        goal: { targets: ["baku", "baku"] },
        text: "He has left his spare notebook at a hotel in Baku. It takes two teams: one to read it, and one to complain at the desk.",
        complete:
          'He knows everything, including your hat sizes. On the last page he has written "But where are the taxis?" and underlined it.',
        failed: 'There is a slip of paper in the drawer: "Sorry to have missed you. G."',
        reward: [watch("most-watched", -1)],
        penalty: [watch("baku", 1)],
      }),
    ],
    bonus: card(
      "july-bonus",
      "The Baku night staff",
      PYM,
      "They did not care for the Inspector's tipping, and have told his men the wrong platform. The two most crowded cities lose their agents.",
      { effect: "clear-agents", cities: 2 },
    ),
    debriefs: debriefs(
      "july",
      "We have found our author, and I have seen her filing. I have nothing to teach her.",
      "We are nearly at the bottom of it. I do not much like what I can see from here.",
      "The Inspector has sent me a list of your movements. It is more accurate than your own.",
    ),
  },
};

export const august: Chapter = {
  deck: [
    monthOpens("august", 8),
    card(
      "overnight",
      "Overnight",
      null,
      "On a Sunday in August, Berlin wakes to the sound of fence posts. By Tuesday there is wire round three more cities, because TACK has warned each side that the other is about to put some up.",
      amend("checkpoints"),
      { effect: "open-crate", crate: "third-passports" },
    ),
    secondEscalation("august"),
    card(
      "at-the-barrier",
      "At the barrier",
      GRUSHIN,
      "I have been four hours at a checkpoint of my own government, because a report says that I may be you. I asked to see the report. It was typed on the machine in my own department. I know it by the capital R.\n\nI am still pursuing you. But I am thinking as I go.",
    ),
    monthCloses("august"),
    card(
      "the-new-authors",
      "The new authors",
      BRIK,
      "I have matched the typefaces. When the old lady stopped, no desk in either capital dared to say that its best source had gone quiet. So each wrote one report itself, to fill the gap. Only one.\n\nThen each stole the other's, was horrified, and wrote a reply. Moscow's are by my old superior. Yours are typed on the seventh floor, by someone who cannot spell \"imminent\".",
      openFile("anonymous-postcard"),
      openFile("porters-union"),
    ),
  ],
  month: {
    briefing: card(
      "august-briefing",
      "Under the wire",
      PYM,
      "If she is not writing them, someone is, and every typewriter has a face. I want a specimen from the machines on both sides. I am told that there is now a wall in the way. I am told that about most things.",
    ),
    calls: ["widows-network"],
    objectives: [
      objective({
        id: "four-tunnels",
        title: "Four tunnels",
        goal: { task: "tunnel", needed: 4 },
        text: "Dig a tunnel under every checkpoint.",
        complete:
          "They are entered in the accounts as shelving. A number of people who are nothing to do with you use them in the night, and you neglect to count them.",
        failed: "You come up in the guardroom coal hole, apologize, and go back down.",
      }),
      objective({
        id: "berlin-specimen",
        title: "The Berlin specimen",
        goal: { targets: ["east-berlin", "east-berlin"] },
        text: "Moscow's copies are logged in East Berlin. Bring out a page, with a second team to hold the door.",
        complete: "The page comes out in the lining of a double bass. The capital R has a broken leg.",
        failed:
          "The page stays where it is. Major Brik draws the typeface from memory, with some bitterness.",
      }),
      objective({
        id: "our-specimen",
        title: "Our own specimen",
        goal: { candidates: ["anchorage", "san-francisco", "winnipeg", "gander"] },
        text: "The seventh floor sends its used ribbons to a depot in North America. It will not say which.",
        complete:
          'Unwound and held to the light, the ribbon reads: "attack is iminent iminent immenent soon".',
        failed:
          "The ribbons have been burned. Miss Pym goes up to the seventh floor with a duster, and comes back with the wastepaper basket.",
      }),
    ],
    bonus: card(
      "august-bonus",
      "The diggers",
      PYM,
      "They have their own spades and nowhere to be. A Soviet team starts this game in Sofia.",
      { effect: "lend-team", affiliation: "soviet", city: "sofia" },
    ),
    debriefs: debriefs(
      "august",
      "Two specimens, mounted and labelled. Please wipe your feet.",
      "It will do for us. It would not do for a court, but I do not see this reaching one.",
      "The wall is still there and so, very nearly, was {alias}.",
    ),
  },
};

export const september: Chapter = {
  deck: [
    monthOpens("september", 9),
    card(
      "a-lesson",
      "A lesson",
      BENEDITA,
      "These men write like boys telling ghost stories. You cannot stop them by saying it is not true. You must give them something else to be interested in, a long way from anyone it can hurt.\n\nSit. Take this down. Never a round number, and always mention the weather.",
      amend("planted-stories"),
    ),
    monthCloses("september"),
    card(
      "only-one",
      "Only the one",
      TOLLIVER,
      "Miss Pym, I have come down about the wastepaper basket. I have never been down here. It is quite warm.\n\nIt was only meant to be the one. They were all looking at me, and the envelope was empty. And then Moscow's came in, and it was so much worse than mine that I thought I must have been right.\n\nI do not know how to make it stop.",
    ),
    card(
      "off-duty",
      "Off duty",
      GRUSHIN,
      "I have reported that {first-alias} does not exist. This is true, and so I have been taken off the case. I find I have some leave owing, and keys to a number of gates.\n\nThe Inspector and the checkpoints are no longer in force.",
      lapse("inspector"),
      lapse("checkpoints"),
      openFile("grushins-keys"),
      openFile("press-office"),
    ),
  ],
  month: {
    briefing: card(
      "september-briefing",
      "Light fiction",
      PYM,
      "Both sides have gone back to testing bombs, on the advice of people who are not there. Until we can silence the Sewing Box we must drown it out. I never expected to say this in Records, but make something up.",
    ),
    calls: ["widows-network"],
    objectives: [
      objective({
        id: "good-stories",
        title: "Six good stories",
        goal: { task: "plant", needed: 6 },
        text: "Plant six stories.",
        complete:
          "Half the world's spies are now looking for a trained cormorant. Dona Benedita reads your drafts and says that the weather is coming along.",
        failed: "Your stories are plausible, well sourced and internally consistent. Nobody believes a word.",
      }),
      objective({
        id: "sewing-circle",
        title: "The sewing circle",
        goal: { targets: ["lourenco-marques", "addis-ababa", "cairo"] },
        when: chose("the-widows", "pay"),
        text: "The widows have kept every page she sent them. Collect the bundles from Lourenço Marques, Addis Ababa and Cairo.",
        complete:
          "Twelve years of the true, dull voice of the Sewing Box, tied up in wool. Now you can do it yourselves.",
        failed:
          "The bundles go astray. The widows write them out again from memory, arguing about the harvests.",
        reward: [{ effect: "grant-budget", units: 1 }],
      }),
      objective({
        id: "widows-petition",
        title: "The widows' petition",
        goal: { targets: ["lisbon", "lisbon", "tunis"] },
        when: chose("the-widows", "stop"),
        text: "Eleven women in black are sitting in the Lisbon bank, asking loudly after their husbands' wages. It will take two teams to see them out, and a third to meet the boat in Tunis.",
        complete:
          "They go quietly, once {alias} has looked each of them in the face. It takes all afternoon, and you do not claim for it.",
        failed:
          "They are still there when the newspapers come. Both capitals conclude that the Sewing Box has been captured.",
        penalty: [watch("lisbon", 2)],
      }),
      objective({
        id: "listening-post",
        title: "The listening post",
        goal: { candidates: ["yakutsk", "petropavlovsk", "shanghai", "hanoi"] },
        text: "One station in the Pacific steals our reports for Moscow. Slow it down.",
        complete:
          "You introduce a form that must be filled in for each message. The arms race loses eleven days.",
        failed: "The station gets a new aerial. A fright can now go round the world in an afternoon.",
      }),
    ],
    bonus: card(
      "september-bonus",
      "The cormorant",
      PYM,
      "It has been sighted. The three most crowded cities lose their agents.",
      { effect: "clear-agents", cities: 3 },
    ),
    debriefs: debriefs(
      "september",
      "I have opened a drawer for things that are not so. It is filling nicely.",
      "Some of it took. I understand that is usual with fiction.",
      "They prefer their own stories. {city:worst-incident} has had the worst of it.",
    ),
  },
};
