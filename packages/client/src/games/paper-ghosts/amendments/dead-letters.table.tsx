import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { Mail, MailOpen } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../../table/controls.ts";
import { CardChips } from "../../../table/hand/card.tsx";
import { cardName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { buttonFor, cardButton } from "../play/buttons.ts";
import type { GhostPlugin } from "../plugin.ts";

const t = catalogue("dead-letters", {
  box: "Dead-letter box",
  letters: "Letters",
  "box.empty": "The dead-letter box is empty.",
  "box.note": "Anyone at a safehouse may collect these, for no action.",
  post: "Post letter",
  "post.detail": "Leave a city card",
  "post.card": "Which card do you leave in the box?",
  "post.do": "Post {{card}}",
  collect: "Collect",
  "collect.detail": "A letter, for free",
  "collect.do": "Collect {{card}}",
  posted: "{{who}} leaves {{card}} in the dead-letter box.",
  collected: "{{who}} collects {{card}} from the dead-letter box.",
});

function Box(): ReactElement {
  const { letters } = useTable<GhostView>().view;
  return (
    <>
      <p>{t(letters.length > 0 ? "box.note" : "box.empty")}</p>
      <CardChips cards={letters} />
    </>
  );
}

export default {
  panels: ({ view }) => [
    { key: "letters", title: t("letters"), icon: Mail, count: view.letters.length, Body: Box },
  ],
  piles: ({ view }) => [{ key: "letters", title: t("box"), note: t("box.note"), cards: view.letters }],
  commands: {
    "post-letter": {
      label: t("post"),
      icon: Mail,
      questions: { card: t("post.card") },
      describe: ({ card }, scene) => t("post.do", { card: cardName(scene, card) }),
      button: (commands, scene, seat) =>
        cardButton(scene, seat, { do: "post-letter" }, { detail: t("post.detail"), commands }),
    },
    "collect-letter": {
      label: t("collect"),
      icon: MailOpen,
      listed: true,
      describe: ({ card }, scene) => t("collect.do", { card: cardName(scene, card) }),
      button(commands, scene, seat) {
        const [card] = scene.view.letters;
        if (card === undefined) return { commands, reason: t("box.empty") };
        return buttonFor(
          scene,
          seat,
          { do: "collect-letter", card },
          { detail: t("collect.detail"), commands },
        );
      },
    },
  },
  events: {
    "letter-posted": ({ seat, card }, scene) => ({
      text: t("posted", { who: who(scene, seat), card: cardName(scene, card) }),
      mark: <Mail size={14} aria-hidden />,
      cards: [card],
      sound: "card",
      pauseMs: 1100,
    }),
    "letter-collected": ({ seat, card }, scene) => ({
      text: t("collected", { who: who(scene, seat), card: cardName(scene, card) }),
      mark: <MailOpen size={14} aria-hidden />,
      cards: [card],
      sound: "card",
      pauseMs: 1100,
    }),
  },
} satisfies GhostPlugin;
