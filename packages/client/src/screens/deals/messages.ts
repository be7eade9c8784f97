import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("deals", {
  try: "Try from here",
  "try.lead": "Play on from this moment at a new table. The finished game stays as it is.",
  "try.future": "The cards to come",
  "try.same": "The same",
  "try.same.hint": "Both decks lie just as they did, so you can see what another choice would have done.",
  "try.fresh": "Shuffled anew",
  "try.fresh.hint":
    "All that the team knew stays true, such as which cities are on top after an epidemic. The rest is shuffled.",
  "try.company": "Who plays",
  "try.alone": "Just me",
  "try.alone.hint": "You play every character that a person played. Bots keep their seats.",
  "try.together": "With others",
  "try.together.hint": "You get a waiting room, and a link to send.",
  "try.go.alone": "Play from here",
  "try.go.together": "Open the table",
  "opening.same": "This game goes on from turn {{turn}} of a finished game, with the same cards to come.",
  "opening.fresh":
    "This game goes on from turn {{turn}} of a finished game, with the unseen cards shuffled anew.",
  "opening.link": "This table gets the same cards as an earlier game, whichever characters you choose.",
  "opening.daily": "This is the daily deal of {{day}}.",
  "opening.willRank":
    "The game will be ranked, and others who finish the deal will see its replay and your names. Only they can watch.",
  "opening.ranked":
    "It is a ranked game, unless someone who has seen the deal takes a seat, even for a moment. Leaving does not give you your first try back.",

  seen: "Who knows this deal",
  "seen.played_one": "{{names}} has played this deal before.",
  "seen.played_other": "{{names}} have played this deal before.",
  "seen.watched_one": "{{names}} has watched this deal being played.",
  "seen.watched_other": "{{names}} have watched this deal being played.",
  "seen.replayed_one": "{{names}} has looked at a finished game of this deal.",
  "seen.replayed_other": "{{names}} have looked at a finished game of this deal.",
  "seen.unranked": "So this game is not ranked.",
  "seen.costsATry": "It will still use up the first try of everyone else who is seated.",
  "seen.read": "Got it",

  same: "Same deal",
  "same.title": "The same deal again",
  "same.lead":
    "Play the same hands, decks and epidemics again, or send them to a friend and see how their team does.",
  "same.link": "Link to this deal",
  "same.newTable": "Open a new table",
  "same.rematch": "Play it again with this team",

  "link.title": "A deal to play",
  "link.lead":
    "Everyone who has this link gets the same hands, decks and epidemics. It is a game for {{count}} seats, which friends, bots or you alone can fill.",
  "link.terms.open": "It has {{count}} epidemics, and hands are open.",
  "link.terms.private": "It has {{count}} epidemics, and hands are private.",
  "link.characters": "You can choose other characters. That changes no card.",
  "link.seen.played": "You have played this deal before, and your table will say so.",
  "link.seen.watched": "You have watched this deal being played, and your table will say so.",
  "link.seen.replayed": "You have looked at a finished game of this deal, and your table will say so.",
  "link.play": "Play this deal",
  "link.bad": "This link does not work",

  daily: "The daily deal",
  "daily.blurb": "One shuffle for everyone here, and a new one each day.",
  "daily.see": "Go to today’s deal",
  "daily.seeResults": "See today’s results",
  "daily.today": "Today",
  "daily.play": "Play today’s deal",
  "daily.past": "This day is over",
  "daily.terms.cards":
    "Every team with the same number of seats gets the same cards, and so do the expert bots.",
  "daily.terms.rules":
    "It has five epidemics, open hands and no hints. You choose your characters, and bots may fill seats.",
  "daily.terms.first": "Only your first try is ranked, even if you concede it.",
  "daily.terms.names":
    "Others who finish the deal see your name and your replay, unless you switch that off here once you have started.",
  "daily.open": "Open a table",
  "daily.yours": "Your game",
  "daily.resume": "Back to your game",
  "daily.left":
    "You are no longer at your game’s table, but it is still your first try. To go back to it, ask for its invitation link.",
  "daily.yourEnding": "See how it ended",
  "daily.unranked":
    "Your game is not ranked, because someone in it had seen the deal or it went on too long after its day.",
  "daily.named": "Show my name in the results",
  "daily.named.hint":
    "Only those who have finished this deal see it. Without it, they cannot open your replay from here.",
  "daily.again": "Play it again",
  "daily.again.hint": "You have seen the cards, so this game will not be ranked.",
  "daily.next": "The next deal comes on {{when}}, your time.",
  "daily.results": "The day’s results",
  "daily.nobody": "No team has finished it.",
  "daily.finished_one": "{{count}} team has finished it.",
  "daily.finished_other": "{{count}} teams have finished it.",
  "daily.playing_one": "{{count}} team is playing.",
  "daily.playing_other": "{{count}} teams are playing.",
  "daily.hidden": "The results are hidden for now",
  "daily.hidden.today": "You will see them when your game has ended.",
  "daily.hidden.late":
    "They open when the last ranked game has ended, or a day after this deal’s day at the latest.",
  "daily.order":
    "Wins come first, the quickest on top. Losses are ranked by cures, and then by how long the team held out. Fewer outbreaks break a tie.",

  "ranking.seats": "With {{count}} seats",
  "ranking.expert": "Expert bots",
  "ranking.expertPlaying": "The expert bots are still playing this deal.",
  "ranking.team": "A team",
  "ranking.unnamed": "Someone",
  "ranking.yours": "You",
  "ranking.withBots": "With a bot",
  "ranking.replay": "Replay of the game in place {{place}}",
  "score.won": "Won on turn {{turn}}",
  "score.lost": "Lost on turn {{turn}}",
  "score.conceded": "Conceded on turn {{turn}}",
  "score.cures_one": "{{count}} cure",
  "score.cures_other": "{{count}} cures",
  "score.outbreaks_one": "{{count}} outbreak",
  "score.outbreaks_other": "{{count}} outbreaks",
});
