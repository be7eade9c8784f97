import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("review", {
  title: "Review of {{name}}",
  replay: "Replay",
  result: "The result",
  table: "Go to the table",
  refused: "No review to show",
  ready: "The review is ready.",

  "working.title": "Going over your game",
  "working.body":
    "The expert bot is looking at each turn as you saw it. It gives way to games that are being played.",
  "working.label": "Progress",
  "working.reading": "Reading the game",
  "working.progress": "{{done}} of {{total}} turns",

  "won-well.title": "Well played",
  "won-well.body": "You won, and the review found no turn that it would clearly have played better.",
  "won-anyway.title": "A good win",
  "won-anyway.body": "You got there. Here and there, another way would have made it safer.",
  "unlucky.title": "You played well, and were unlucky",
  "unlucky.body":
    "The review found no turn that it would clearly have played better. Good teams lose games like this one.",
  "mostly-unlucky.title": "The cards were against you",
  "mostly-unlucky.body":
    "Luck cost you more than your choices did. Still, there was room to give yourselves a better chance.",
  "long-odds.title": "The odds were long",
  "long-odds.body": "Even the expert bot would seldom have won this game. No turn of yours lost it.",
  "drifted.title": "No one turn lost it",
  "drifted.body":
    "No turn stands out. The chance slipped away a little at a time, which is hard to see from inside a game.",
  "winnable.title": "Worth another try",
  "winnable.body":
    "There were other ways to play this one, and they are much easier to see afterwards. You can pick the game up again at any turning point.",
  "conceded.title": "You called it a day",
  "conceded.body":
    "On turn {{turn}}, before its cards were drawn, the chance of winning was about {{chance}}.",

  "sum.start": "Chance at the start",
  "sum.sound": "Sound turns",
  "sum.of": "{{sound}} of {{turns}}",
  "sum.luck": "The cards",
  "sum.kind": "With you",
  "sum.unkind": "Against you",
  points_one: "{{figure}} point",
  points_other: "{{figure}} points",
  even: "About even",

  chart: "Chance of winning, turn by turn",
  "chart.choices": "A choice that mattered",

  "points.title": "Turning points",
  "points.none":
    "None. No turn was far enough from the expert bot's for the review to be sure of a difference.",
  "points.most_one": "This is the turn that mattered most.",
  "points.most_other": "These are the {{count}} turns that mattered most.",
  "points.choose": "Look at",
  "point.name": "Turn {{turn}}",
  "point.heading": "Turn {{turn}}: {{who}} in {{city}}",
  "point.actions":
    "Another way to play this turn would have left a chance of about {{better}}, instead of {{played}}.",
  "point.wins": "The last cure was within reach on this turn. It is easy to miss.",
  "point.discard":
    "At the hand limit, keeping other cards would have left a chance of about {{better}}, instead of {{played}}.",
  "point.event":
    "Playing an event before the infection cards were turned would have left a chance of about {{better}}, instead of {{played}}.",
  "point.hand.other": "{{who}} held {{cards}}.",
  "point.hand": "In hand: {{cards}}.",
  "point.noHand": "No cards in hand.",
  "point.played": "What you played",
  "point.played.bot": "What the bot played",
  "point.better": "A better turn",
  "point.better.choice": "A better choice",
  "point.passed": "No action was taken.",
  "point.pass": "Take no action.",
  "point.kept": "The event was kept for later.",
  "point.by": "{{step}} ({{who}})",
  "point.cities": "The cities, as they stood",
  "point.replay": "See it in the replay",
  "map.label": "The map on turn {{turn}}",
  "map.show": "On the map",

  "luck.title": "What the cards did",
  "luck.turn": "After turn {{turn}}",
  "luck.drew": "{{who}} drew {{cards}}.",
  "luck.epidemic_one": "An epidemic struck {{cities}}.",
  "luck.epidemic_other": "Epidemics struck {{cities}}.",
  "luck.outbreak_one": "There was an outbreak in {{cities}}.",
  "luck.outbreak_other": "There were outbreaks in {{cities}}.",
  "luck.infected": "The infection cards were {{cities}}.",

  "turns.title": "Every turn",
  "turns.turn": "Turn",
  "turns.who": "Who",
  "turns.chance": "Chance",
  "turns.choices": "Choices",

  "method.title": "How the review judges",
  "method.chance":
    "The chance is an estimate of how often a team of expert bots would win from there. They are very good, so a team that plays as our Strong bots do wins less often. A point is one in a hundred.",
  "method.fair":
    "Each turn is judged by what its player could see at the time. The review never looks at the order of the decks.",
  "method.noise":
    "A difference of less than {{points}} may be the estimate's own error, so such a turn counts as sound. The bot can be wrong about larger ones too.",
  "method.luck":
    "Your choices are your actions, your discards at the hand limit, and keeping an event when the infection cards are about to be turned. The rest counts with the cards.",
  "method.private":
    "Hands were private. The review knows which cards you showed, but not what you told each other, so you may have had good reasons that it cannot see. The line also moves as the turn passes to someone who holds other cards.",
});
