import { type Line, line, outcomes, spine } from "./line.ts";

const WIRE = "In August wire went up in Berlin, and then round three more cities.";

const BOTH: Line[] = [
  spine(
    "no-taxis",
    "It is 1961. Washington's eleven best informants, the Sewing Box, do not exist, and Records has sent you to look into it.",
  ),
  spine("two-payrolls", "Moscow pays the same eleven, and believes them too."),
  ...outcomes("tell-upstairs", {
    upstairs: "You sent your findings upstairs to Mr Tolliver.",
    basement: "You kept your findings in the basement.",
  }),
  line(
    "posted-north",
    "Major Brik, Moscow's auditor, was posted to a nickel mine with the evidence sewn into her coat.",
  ),
  line("at-the-summit", "In June the two leaders met, each briefed by the Sewing Box."),
  line("eleven-women", "The wages turned out to go to the widows of eleven wartime messengers."),
  line("a-courtesy", "An Inspector set out after you, by train."),
  ...outcomes("the-widows", {
    pay: "You let the widows' pensions go on.",
    stop: "You stopped the widows' pensions.",
  }),
  spine("the-twelfth", "To outdo the forgers, you have invented a twelfth informant: PIN."),
  line("the-date", "Both sides expect the attack on the thirty-first of December."),
];

const FIRST: Line[] = [
  ...BOTH,
  line(
    "the-dropped-e",
    "The typing shows that the reports changed hands in 1960, when they turned alarming.",
  ),
  line("someone-tidying", "Somebody began laying false papers in your way."),
  line(
    "unpicking",
    "Major Brik's copies showed each side's reports answering the other's, a little louder each time.",
  ),
  spine("the-author", "A wartime typist invented the eleven to pay their widows, and stopped in 1960."),
  line("overnight", WIRE),
  spine(
    "the-new-authors",
    "Since then a desk in each capital has been forging the reports, in fear of the other's.",
  ),
  line("off-duty", "The Inspector has been taken off the case."),
  ...outcomes("last-report", {
    truth: "You have decided to publish the audit.",
    fiction: "You have decided to write the eleven an ending.",
  }),
];

const SECOND: Line[] = [
  ...BOTH,
  spine("the-dropped-e", "Their first author stopped in 1960, and an amateur in each capital carried on."),
  line("the-casebook", "Four people on Washington's seventh floor could be writing its pages."),
  line(
    "house-calls",
    "Each of the eleven can be got at in his home town: exposed, let go, or written by you.",
  ),
  line("our-four", "Moscow has four suspects of its own."),
  line(
    "unpicking",
    "Major Brik's copies showed the two authors answering each other, a little louder each time.",
  ),
  line("the-first-author", "You found the first author, a wartime typist, who wants her boys stopped."),
  line("overnight", "In August the wire went up in Berlin."),
  line("while-you-were-out", WIRE),
  ...outcomes("off-duty", {
    turn: "You let the Inspector catch one of your aliases.",
    refuse: "You gave the Inspector nobody.",
  }),
  line("accuse-moscow", "In September the evidence ran out, and you were asked to name the two authors."),
  ...outcomes("last-report", {
    audit: "You have decided to publish the audit.",
    farewell: "You have decided to write the eleven an ending.",
  }),
  line("in-person", "Both services asked to meet PIN in person."),
];

/** By edition. */
export const PAPER_GHOSTS: readonly (readonly Line[])[] = [FIRST, SECOND];
