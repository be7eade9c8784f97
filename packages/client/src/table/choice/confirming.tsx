import type { Preview } from "@feverline/rules/engine/preview";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { type ReactNode, useEffect } from "react";
import { Confirm } from "../../ui/controls/dialog.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { useDesk, useTable } from "../controls.ts";
import type { Move } from "../desk.ts";
import { t } from "../messages.ts";
import { eventOf, type TableScene, whyNot } from "../scene.ts";
import { cardFace, cardNames, cityLine, cityState } from "../words.tsx";
import { commandLabel, describeCommand } from "./describe.ts";

function titleOf(scene: TableScene, command: Command): string {
  const name =
    command.do === "play"
      ? cardFace(scene, eventOf(scene, command.event)).name
      : commandLabel(scene, command.do);
  return t("confirm.title", { name });
}

/** What the move is about: an event's effect, and how things stand in the city that it names. */
function Subject({ command }: { command: Command }): ReactNode {
  const table = useTable();
  if (command.do !== "play") return null;
  const city = [command.city, command.to, command.card].find((id) => id && table.board.byId.has(id));
  return (
    <>
      <p>{cardFace(table, eventOf(table, command.event)).text}</p>
      {city && cityState(table, city) && <p>{cityLine(table, city)}</p>}
    </>
  );
}

/** All that the engine has to say of a move. */
function Consequences({ preview }: { preview: Preview }): ReactNode {
  const { warnings, outcomes } = preview;
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="caution">{warnings.map(({ message }) => message).join(" ")}</Notice>
      )}
      {outcomes.length > 0 && <p>{outcomes.join(" ")}</p>}
    </>
  );
}

function Asking({ move }: { move: Move }): ReactNode {
  const table = useTable();
  const { engine, view, desk, notify } = table;
  const { seat, commands } = move;
  // Others play on meanwhile, so what it would do is worked out afresh for each view.
  const preview = engine.preview(view, seat, commands);
  const last = commands.at(-1) as Command;
  const lapse = preview ? undefined : (whyNot(table, seat, commands[0] ?? last) ?? t("confirm.lapsed"));
  useEffect(() => {
    if (lapse === undefined) return;
    desk.update({ confirming: null });
    notify(lapse);
  }, [lapse, desk, notify]);
  if (!preview) return null;

  const { actions, spends, final, warnings } = preview;
  const fares = spends.filter((card) => last.do !== "play" || card !== last.event);
  const terms = [
    ...(actions > 0 ? [t("confirm.actions", { count: actions })] : []),
    ...(fares.length > 0 ? [t("confirm.cards", { cards: cardNames(table, fares) })] : []),
    t(`confirm.final.${final ?? "no"}`),
  ];
  return (
    <Confirm
      title={titleOf(table, last)}
      action={describeCommand(table, seat, last)}
      isDangerous={warnings.length > 0}
      onConfirm={() => table.confirm(move)}
      onClose={() => desk.update({ confirming: null })}
    >
      <Subject command={last} />
      <Consequences preview={preview} />
      <p className="soft">{terms.join(" ")}</p>
    </Confirm>
  );
}

/** Asks whether the player means a move that the engine says has no undo, or warns of. */
export function Confirming(): ReactNode {
  const move = useDesk("confirming");
  return move && <Asking move={move} />;
}
