import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("campaign-home", {
  mine: "Your campaigns",
  "status.waiting": "Gathering",
  "status.playing": "In play",
  "status.finished": "Year over",

  "new.title": "Begin a campaign",
  "new.name": "Campaign name",
  "new.name.hint": "Our year",
  "new.create": "Begin the campaign",
  "new.note": "Everything is saved as you go, and who plays may change from game to game.",
  "new.difficulty.hint": "{{epidemics}} epidemics in each game. You can change this between games.",
  "new.missing": "There is no such campaign game here.",

  closed: "This campaign is closed to you",
  "closed.hint": "Ask one of its members for an invitation, or open your personal link on this device.",
  "next.open": "Play {{month}}",
  "next.waiting": "Take a seat",
  "next.playing": "Go to the game",
  "next.watch": "Watch",
  "next.nobody":
    "Nobody has sat down for the next game yet. Two to four characters play, and one person may run several.",
  "next.seated": "Seated for the next game:",
  "next.atTable": "At the table now:",
  "next.watcher": "No game is being played just now.",
  finished: "The year is over, with a score of\u00a0{{score}}",
  epilogue: "Read the epilogue",
  opened: "{{files}} of {{allFiles}} files and {{crates}} of {{allCrates}} crates opened",

  pages: "This campaign",
  "page.map": "World",
  "page.calendar": "Calendar",
  "page.roster": "Roster",
  "page.story": "Story",
  "page.rules": "Rulebook",
  "page.people": "People",

  "map.label": "The world, with its lasting marks",
  "map.marks": "Marks on the world",
  "map.everywhere": "Everywhere",
  "map.unmarked": "No marks",
  "invite.title": "Invite your group",

  "calendar.try.1": "First try",
  "calendar.try.2": "Second try",
  "calendar.next": "Next",
  "calendar.corrected": "Funding corrected from {{from}} to {{to}}",
  "calendar.replay": "Replay",
  "calendar.replay.of": "Replay {{game}}",
  "calendar.conceded": "Conceded",

  "roster.characters": "Characters",
  "roster.events": "Events that funding can buy",

  "story.empty": "Nothing has been read yet",
  "story.empty.hint": "Every card that you read in a game is kept here once that game is over.",
  "story.chosen": "You decided: {{choice}}",
  "story.sealed": "Files and crates",
  "story.stillSealed": "{{name}}, sealed",

  "rules.lapsed": "No longer in force",
  "rules.sealed": "Sealed",

  "people.title": "Members",
  "people.host": "Host",
  "people.watcher": "Watching",
  "people.spoilers": "Whoever follows either link sees the story so far.",
  "rename.label": "Campaign name",
  rename: "Rename",
  leave: "Leave the campaign",
  delete: "Delete the campaign",
  "delete.warning":
    "It closes at once for everyone. For 30 days you can restore it from your home page; then it is erased.",
  "leave.warning": "The others play on. You can come back with an invitation.",
});
