import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("devices", {
  intro:
    "Your personal link signs any browser in as you. Keep a copy somewhere safe: it is the way back if you lose this one.",
  "link.make": "Show a personal link",
  "link.replace": "Replace your personal link",
  "link.label": "Personal link",
  "link.warning": "Whoever has it can play as you. It is shown only this once.",
  "link.revoke": "Revoke the link",
  "link.revoke.warning":
    "The link stops working, and the other browsers that came by it, or by an earlier one, are signed out.",
  signOut_one: "Sign out {{count}} other device",
  signOut_other: "Sign out {{count}} other devices",
  "signOut.warning": "They are signed out at once, and your personal link stops working.",
  qr: "The same link, as a QR code",
  copy: "Copy",
  copied: "Copied",
  dead: "This link no longer works",
  "signIn.title": "Sign in on this device",
  "signIn.as": "This is the personal link of",
  "signIn.action": "Sign in",
  "signIn.replaces":
    "This browser is signed in as someone else now. Save that person’s link first, from the name at the top, or their games may be out of reach.",
  "return.title": "Welcome back",
  "return.offer": "This link is the way back for",
  "return.teammate":
    "You already play in this group, so you cannot use this link. Send it to them. If it is meant for you and you have joined again as someone new, leave the group and then open it again.",
  "return.action": "Take my place again",
  "invite.title": "Invite back",
  "invite.intro":
    "For a player who has lost every device. Whoever uses the link takes over their seats and past games here, so send it to them alone. It works once, within a week.",
  "invite.make": "Make the link",
  "invite.label": "Link to come back",
  "invite.revoked": "No link for this player works now.",
});
