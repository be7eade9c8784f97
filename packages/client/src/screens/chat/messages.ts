import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("chat", {
  title: "Chat",
  log: "Chat messages",
  "write.players": "Message the team",
  "write.spectators": "Message the spectators",
  send: "Send",
  empty: "Nothing said yet.",
  spectator: "Spectator",
  toSpectators: "To spectators",
  mute: "Mute spectators",
  unmute: "Unmute spectators",
  answer: "Write to the spectators",
  watchers: "{{count}} watching",
  off: "The host has switched the spectators' chat off.",
  daily: "While a daily deal is being played, only those with a seat can write.",
  closed: "This table’s chat is for the people who were invited to it.",
  name: "Give a name to chat",
  "name.save": "Join the chat",
});
