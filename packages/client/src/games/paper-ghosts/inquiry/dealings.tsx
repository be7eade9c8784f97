import type { Command, CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { ghostIn, priceOf } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import { DEALINGS, type Dealing } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { openTask } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import type { ReactElement } from "react";
import { useDesk, useTable } from "../../../table/controls.ts";
import { ground, whyNot } from "../../../table/scene.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { Inline } from "../map/symbols.tsx";
import { bestOffer, priceText } from "../play/buttons.ts";
import { Payment } from "../play/payment.tsx";
import { whereIs } from "../plugin.ts";
import { GHOST_ART } from "./informants.tsx";

const t = catalogue("ghosts-dealings", {
  ask: "What becomes of {{name}}?",
  exposed: "Expose",
  "exposed.price": "Costs 1 cover, and no cards.",
  "exposed.gain": "The budget gains 1 unit, and you have evidence. The city gains a surveillance symbol.",
  retired: "Retire",
  "retired.price": "Costs {{price}}.",
  "retired.gain": "The city gets a permanent safehouse, if you have one to spare.",
  "retired.cards": "Which cards do you spend to retire {{name}}?",
  run: "Run",
  "run.cards": "Which cards do you spend to run {{name}}?",
  "run.price": "Costs {{price}}.",
  "run.gain": "In this and every later game, the first incident in this region does not happen.",
  wasted: "It does not count for “{{title}}”.",
});

/** P53: all three ways are shown, so that a group can weigh waiting for one that it cannot yet pay for. */
export function Dealings({ seat, commands }: { seat: SeatId; commands: readonly Command[] }): ReactElement {
  const table = useTable<GhostView>();
  const calls = commands as readonly CommandOf<"call-on">[];
  const [first] = calls;
  const city = whereIs(table, seat);
  const name = ghostIn(table.view, city)?.name ?? "";
  if ("fate" in useDesk("answers") && first && first.fate !== "exposed")
    return <Payment seat={seat} command={first} asked={t(`${first.fate}.cards`, { name })} />;
  const objective = openTask(table.view, "call-on");

  function tile(fate: Dealing): ReactElement {
    const [only, ...others] = calls.filter((call) => call.fate === fate);
    const price = priceOf(ground(table), city, fate);
    const reason = only
      ? undefined
      : whyNot(table, seat, { do: "call-on", fate, cards: bestOffer(table, seat, price) });
    function press(): void {
      if (!only) table.notify(reason ?? "");
      else if (others.length === 0) table.send(seat, only);
      else table.desk.update({ answers: { fate } });
    }
    return (
      <button key={fate} type="button" className="option" aria-disabled={!only} onClick={press}>
        <strong className="row">
          <Inline size={18}>{GHOST_ART[fate]}</Inline>
          {t(fate)}
        </strong>{" "}
        <span>
          {t(`${fate}.price`, { price: priceText(price) })} {t(`${fate}.gain`)}
        </span>{" "}
        {reason && <strong>{reason}</strong>}
        {fate === "exposed" && objective && <strong>{t("wasted", { title: objective.title })}</strong>}
      </button>
    );
  }

  return (
    <>
      <p className="ask-question">{t("ask", { name })}</p>
      <div className="dealings">{DEALINGS.map(tile)}</div>
    </>
  );
}
