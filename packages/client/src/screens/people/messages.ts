import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("people", {
  name: "Your name",
  "name.hint": "What the others at the table will see. There is no password.",
  "name.missing": "Enter a name, so that the others know who you are.",
  signedOut:
    "This browser has been signed out. Open your personal link to get your games back. If you give a name instead, you start as someone new.",
  passphrase: "The server’s passphrase",
  "passphrase.hint": "Whoever runs this server has it. Your guests will not need it.",
  profile: "You",
  "profile.open": "You are {{name}}",
  devices: "Your devices",
  save: "Save",
  loopback:
    "These links point at {{host}}, so they work only on this computer. To play with friends, start the server with --host 0.0.0.0 and open this page by its network address, or use a tunnel.",
});
