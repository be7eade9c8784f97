import { catalogue } from "../../ui/text/catalogue.ts";

export const t = catalogue("notices", {
  push: "Notify this device",
  "push.hint": "When a table waits for you, even with Feverline closed.",
  "push.unable": "This needs HTTPS. On an iPhone, add Feverline to the home screen first.",
  "push.denied": "The browser does not allow notifications from this site. Allow them in its settings.",
  webhook: "Tell the group’s chat",
  "webhook.intro": "A message says whom the table is waiting for, and nothing else about the game.",
  "webhook.format": "Service",
  "webhook.discord": "Discord",
  "webhook.slack": "Slack",
  "webhook.ntfy": "ntfy",
  "webhook.url": "Webhook address",
  "webhook.save": "Save the webhook",
  "webhook.remove": "Remove the webhook",
  "webhook.on": "Messages go to {{host}}.",
  "webhook.failed": "The last message to {{host}} failed. {{failure}}",
});
