import { type Line, line, outcomes, spine } from "./line.ts";

const DEATH = "Dr Finch has died, at home, of nothing that you could have cured.";

const BOTH: Line[] = [
  spine(
    "the-notice",
    "The world's health agencies went bankrupt, and you are the volunteers who stepped in against four fevers.",
  ),
  spine(
    "the-key",
    "Old Dr Finch lent you his lab in Atlanta, and wants the key back on the last day of December.",
  ),
  line("lot-114", "A closing hotel's beds became your first clinics."),
  line("march", "In March the fevers turned out to be travelling with the birds."),
  ...outcomes("the-legacy", {
    ferries: "You spent a dentist's legacy on refloating the ferries.",
    school: "You spent a dentist's legacy on a night school for the nurses.",
  }),
  line("june", "June's floods put six towns on their roofs."),
  line("july", "In July's heat the serum had to travel in ice-cream boxes."),
  ...outcomes("the-lantern-walk", {
    walk: "You let the mourners make their Lantern Walk.",
    stay: "You asked the mourners of the Lantern Walk to stay at home.",
  }),
  line("the-stairs", "Dr Finch, who is eighty-six, stopped coming down to the lab."),
  line("october", "In October you turned to mending what the year had broken."),
  line("november", "November froze the north."),
  spine("ten-past-five", DEATH),
];

const FIRST: Line[] = [
  ...BOTH,
  line("april", "In April rumours about you spread from kitchen to kitchen."),
  line("may", "In May you answered them by radio."),
  spine("box-nineteen", "Box nineteen, a spoiled batch of serum, was given to eight hundred people."),
  line("the-queue", "In September people who had been ill queued up to help."),
  ...outcomes("the-right-hand-pages", {
    publish: "You chose to read out every mistake in the ledger on the air.",
    wait: "You chose to keep the ledger's mistakes quiet until spring.",
  }),
];

const SECOND: Line[] = [
  ...BOTH,
  spine(
    "the-telephone",
    "In April towns began ringing up for promises, and they remember what comes of them.",
  ),
  line("may", "In May rumours about you spread from kitchen to kitchen."),
  spine(
    "the-queue",
    "In September your former patients asked to take over, a quarter of the world at a time.",
  ),
  line(
    "the-right-hand-pages",
    "For the annual report, you had to decide which of your worst mistakes to read out.",
  ),
  spine("while-you-were-out", DEATH),
];

/** By edition. */
export const LONG_YEAR: readonly (readonly Line[])[] = [FIRST, SECOND];
