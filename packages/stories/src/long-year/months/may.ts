import {
  amend,
  type Chapter,
  CONSOLATA,
  FINCH,
  FIRST_CURE,
  FOUR_CURES,
  lapse,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PIM,
  paragraphs,
  SKIPPER,
} from "../chapter.ts";

export const may: Chapter = {
  month: {
    briefing: {
      id: "may",
      title: "May: on the air",
      speaker: PIM,
      text: "A rumour does about thirty kilometres a day, I've measured it. Radio does three hundred thousand a second. So really we should be winning. I just need something tall in every part of the world, and for us to say only things that are true, including “we don't know”.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "masts",
        title: "Something tall",
        text: "Have masts in all four regions.",
        goal: { kind: "network", structure: "mast", count: 4 },
      },
      {
        id: "quiet-news",
        title: "No news",
        text: "Reach the fourth epidemic with at most one outbreak.",
        goal: { kind: "hold-out", epidemics: 4, outbreaks: 1 },
      },
    ],
    required: 2,
    bonus: {
      id: "may-bonus",
      title: "Requests",
      speaker: PIM,
      text: paragraphs(
        "We asked on air if anybody had a spare centrifuge, as a joke really, and now there's a whole lab in a bakery in {place:lab-site}. Only for the month. They need it back for the buns.",
        "{place:lab-site} starts this game with a lab, if one is left in the supply.",
      ),
      effects: [{ effect: "place-lab", place: "lab-site" }],
    },
    debriefs: {
      won: {
        id: "may-won",
        title: "The nine o'clock",
        speaker: SKIPPER,
        text: "Came up the coast Sunday night. Warm, windows open. Had the nine o'clock bulletin from every house we passed, all the way in. Never touched our own set.",
      },
      lost: {
        id: "may-lost",
        title: "Static",
        speaker: PIM,
        text: "I read the whole bulletin, twenty minutes, and then I found the lead had come out. I keep thinking about who was sitting there listening to nothing. I've taped it in now.",
      },
    },
  },
  deck: [
    monthBegins(5),
    {
      id: "the-shipping-forecast",
      title: "A voice they know",
      speaker: FINCH,
      text: "The birds have settled, bless them, and we may put away the nets. And do you know who I met at the chemist's? The man who used to read the football results. Nobody has ever doubted a word he said. I took the liberty.",
      effects: [lapse("flyways"), { effect: "open-crate", crate: "the-transmitter" }],
    },
    moment("may-cure", FIRST_CURE),
    {
      id: "dead-letters",
      title: "Dead letters",
      speaker: PIM,
      text: "Some postmen heard the bulletin. They haven't been paid since November but they've been doing their rounds anyway, because of the dogs expecting them. They say if we've anything to send, they're going that way. Whichever way it is.",
      effects: [openFile("the-mail-sack")],
    },
    monthEnds(5),
    {
      id: "messages",
      title: "Messages home",
      speaker: CONSOLATA,
      text: "The boy has started reading out messages from the wards after the bulletin. “Tell Mam I've had an egg.” It is not medicine and it takes up half an hour. If anyone tries to stop it they can come and see me.",
      effects: [openFile("an-egg"), openFile("a-standing-offer")],
    },
  ],
  crates: [
    {
      id: "the-transmitter",
      title: "Property of the Sports Service",
      text: paragraphs(
        "Four sectional masts, a microphone like a loaf, and Bashir Okonedo in his good overcoat.",
        "The Announcer joins the roster. Every city trusts him, and his first errand of each turn gives its action back. An errand is an action that deals with a piece in your own city, such as answering a rumour.",
      ),
      effects: [{ effect: "add-character", character: "announcer", name: "Bashir Okonedo" }, amend("masts")],
    },
  ],
  files: [
    {
      id: "the-mail-sack",
      title: "A mail sack",
      text: paragraphs(
        "Grey canvas. Somebody has crossed out the crown and drawn a kettle.",
        "New funded event, Mail Sack: give a city card from your hand to any character, anywhere.",
      ),
      effects: [{ effect: "add-event", event: "mail-sack" }],
    },
    {
      id: "an-egg",
      title: "A reply from {place:most-panic}",
      text: paragraphs(
        "“Mam says good, and have another.” It was heard by a crowd that had gathered to do something else, and which then went home.",
        "Panic in {place:most-panic} falls by one, if it has any.",
      ),
      effects: [{ effect: "panic", place: "most-panic", by: -1 }],
    },
    {
      id: "a-standing-offer",
      title: "The lock-keepers' card",
      text: paragraphs(
        "“The Amalgamated Lock-keepers and Snowplough Drivers present their compliments, and will be of use when the weather turns.”",
        "This card is held in reserve.",
      ),
      effects: [{ effect: "reserve", card: "the-amalgamated" }],
    },
  ],
  reserve: [
    {
      id: "the-amalgamated",
      title: "The weather turns",
      speaker: SKIPPER,
      text: paragraphs(
        "Lock-keepers are as good as their card. They'll get one of you back to a lab, any hour, any weather. Don't tip them. They take it badly.",
        "The first player takes a Milk Round card.",
      ),
      effects: [{ effect: "gift", event: "milk-round" }],
    },
  ],
};
