import { favoursLeft } from "@feverline/rules/long-year/amendments/favours";
import { HeartHandshake } from "lucide-react";
import { whyNot } from "../../../table/scene.ts";
import { who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { groundOf, type YearPlugin } from "../amendment.tsx";

const t = catalogue("favours", {
  call: "Call favour",
  detail: "+1 action, {{left}} left",
  called: "{{who}} calls in a favour. The team has {{left}} left.",
});

export default {
  commands: {
    "call-favour": {
      label: t("call"),
      icon: HeartHandshake,
      button(commands, scene, seat) {
        const detail = t("detail", { left: favoursLeft(groundOf(scene)) });
        const reason = whyNot(scene, seat, { do: "call-favour" });
        return { detail, commands, reason };
      },
    },
  },
  events: {
    "favour-called": ({ seat, left }, scene) => ({
      text: t("called", { who: who(scene, seat), left }),
      mark: <HeartHandshake size={14} aria-hidden />,
      sound: "event",
    }),
  },
} satisfies YearPlugin;
