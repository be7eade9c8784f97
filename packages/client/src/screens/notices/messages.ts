import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("notices", {
  hide: "Hide",
  push: "Notify this device",
  "push.hint": "Of your turns, your games and game nights, even with Feverline closed.",
  "push.unable": "This needs HTTPS. On an iPhone, add Feverline to the home screen first.",
  "push.denied": "The browser does not allow notifications from this site. Allow them in its settings.",
  "push.unreachable": "The browser could not reach its push service. It may be switched off in its settings.",
  "push.failed": "The last notice to this device’s push service failed. {{failure}}",
  "push.gone": "This device no longer gets notices: its push service has dropped it.",
  "push.again": "Set up again",
  "push.off": "Switch off",
  webhook: "Tell the group’s chat",
  "webhook.intro":
    "Messages say when a game begins, whom it waits for and how it ended, and tell of votes and game nights. They never give away a card or the story.",
  "webhook.format": "Service",
  "webhook.discord": "Discord",
  "webhook.slack": "Slack",
  "webhook.ntfy": "ntfy",
  "webhook.url": "Webhook address",
  "webhook.save": "Save the webhook",
  "webhook.remove": "Remove the webhook",
  "webhook.on": "Messages go to {{host}}.",
  "webhook.gone": "Messages to {{host}} have stopped: it says that the address does not exist.",
  "webhook.failed": "The last message to {{host}} failed. {{failure}}",
});
