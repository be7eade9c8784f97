import {
  afterEpidemic,
  amend,
  type Chapter,
  CONSOLATA,
  FOUR_CURES,
  moment,
  monthBegins,
  monthEnds,
  openFile,
  PERPETUA,
  paragraphs,
} from "../chapter.ts";

export const october: Chapter = {
  month: {
    briefing: {
      id: "october",
      title: "October: putting it back",
      speaker: PERPETUA,
      text: "I had entered the broken windows of {place:most-panic} as a permanent loss. I am informed that this was an error and that windows can be mended. It will cost us what we would otherwise spend on cures. I have looked for a way to have both, and it is called working harder.",
    },
    objectives: [
      FOUR_CURES,
      {
        id: "rebuild",
        title: "Glass and putty",
        text: "Rebuild seven times, or until no city has any panic.",
        goal: { kind: "rebuild", count: 7 },
      },
    ],
    bonus: {
      id: "october-bonus",
      title: "Offcuts",
      speaker: "{character:mason}, mason",
      text: paragraphs(
        "I don't leave a site with materials on it. There was enough over for a lab, so there's one in {place:lab-site}. It's not pretty, and it'll want taking down in a month.",
        "{place:lab-site} starts this game with a lab, if one is left in the supply.",
      ),
      effects: [{ effect: "place-lab", place: "lab-site" }],
    },
    debriefs: {
      won: {
        id: "october-won",
        title: "The shop window",
        speaker: "{character:mason}, mason",
        text: "You can tell when a town's coming back. Somebody puts in a big sheet of glass at street level and goes home for the night. I saw one on Monday. It had hats in it.",
      },
      lost: {
        id: "october-lost",
        title: "Wet mortar",
        speaker: "{character:mason}, mason",
        text: "We got it up to the sills and they had it down again by Sunday. I don't blame the wall and I don't blame them. You clean the bricks and you stack them where you can reach.",
      },
    },
  },
  deck: [
    monthBegins(10),
    {
      id: "an-estimate",
      title: "An estimate",
      speaker: PERPETUA,
      text: "A woman has walked into the office, kicked the door frame, and told me what is wrong with it. She has since done the same to {place:most-panic}. I asked for her estimate and she said “a while”.",
      effects: [{ effect: "open-crate", crate: "the-tool-chest" }],
    },
    moment("october-epidemic", afterEpidemic(2)),
    {
      id: "the-annual-report",
      title: "The annual report",
      speaker: CONSOLATA,
      text: "Perpetua has not had her light off in a week. She has the ledger open at July. I took her some soup and she asked me whether I tell patients everything. I said I tell them what they'd be angry to find out later.",
      effects: [openFile("the-putty-fund")],
    },
    monthEnds(10),
    {
      id: "the-right-hand-pages",
      title: "The right-hand pages",
      speaker: PERPETUA,
      text: paragraphs(
        "There are two hundred and twelve entries on the right, and box nineteen is the worst. I can read them on the air tonight. People will be frightened, just as winter comes, and some will never open the door to us again. Or I can wait for spring, and we can be trusted a little longer on false pretences.",
        "It was my ink, so I have no vote.",
      ),
      options: [
        {
          id: "publish",
          label: "Read it all out",
          detail: "Panic rises for good in three places. December will ask whether people come back to you.",
          effects: [openFile("the-broadcast")],
        },
        {
          id: "wait",
          label: "Wait for spring",
          detail: "No panic now, and a little more funding. Rumours return for the rest of the year.",
          effects: [openFile("the-locked-drawer")],
        },
      ],
    },
  ],
  crates: [
    {
      id: "the-tool-chest",
      title: "A tool chest, very heavy",
      text: paragraphs(
        "Trowels, a plumb line and a flask. Ximena Huanca has put up four hundred houses, and goes back to look at them after earthquakes.",
        "The Mason joins the roster. She needs no card to build a clinic or a mast, or to rebuild, and her drives cost no toll.",
      ),
      effects: [{ effect: "add-character", character: "mason", name: "Ximena Huanca" }, amend("rebuilding")],
    },
  ],
  files: [
    {
      id: "the-putty-fund",
      title: "A bunting order",
      text: paragraphs(
        "The glaziers of {place:most-grateful} have finished early and would like it known that they are available for celebrations.",
        "The {place:most-grateful} card now bears the standing event Street Party.",
      ),
      effects: [{ effect: "standing-event", place: "most-grateful", event: "street-party" }],
    },
    {
      id: "the-broadcast",
      title: "Transcript, three hours ten minutes",
      text: paragraphs(
        "She reads every entry in the same voice, and at the end gives her home address. The switchboard is silent until morning. The first call is from {flag:box-nineteen-city}, and cannot be printed.",
        "Panic rises by one in {place:most-treated}, by one in {place:overlooked}, and by one in {place:last-scar}.",
      ),
      effects: [
        { effect: "panic", place: "overlooked", by: 1 },
        { effect: "panic", place: "most-treated", by: 1 },
        { effect: "panic", place: "last-scar", by: 1 },
        { effect: "destroy", card: "fourteen-houses" },
      ],
    },
    {
      id: "the-locked-drawer",
      title: "The annual report, abridged",
      text: paragraphs(
        "Eight pages, with a photograph of a child and a kettle. It is very well received. The ledger is in the bottom drawer, and the cleaner has noticed that the drawer is locked.",
        "Funding rises by one.",
      ),
      effects: [{ effect: "funding", by: 1 }, amend("rumours")],
    },
  ],
};
