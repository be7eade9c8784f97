import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { useDesk, useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { ShowCard } from "../hand/show-card.tsx";
import { t } from "../messages.ts";
import { StopOnce } from "../prompts/stop-once.tsx";
import { eventOf, type TableScene } from "../scene.ts";
import { cardFace, cardName, cardNames } from "../words.tsx";
import { argumentNames, argumentOf, commandKey } from "./arguments.ts";
import { describeCommand } from "./describe.ts";
import { NextStep } from "./next-step.tsx";
import { Option } from "./options.tsx";
import { Panel } from "./panel.tsx";
import { type OpenChoice, wordingOf } from "./use-choice.ts";

function questionText(scene: TableScene, { commands, question }: OpenChoice): string {
  if (!question) return "";
  const usual = `question.${question.argument}`;
  const own = wordingOf(scene, commands[0])?.questions?.[question.argument];
  return own ?? (t.has(usual) ? t(usual) : t(`question.${question.kind}`));
}

function Step({ choice }: { choice: OpenChoice }): ReactNode {
  const table = useTable();
  const { seat, card, commands, question } = choice;
  const [first] = commands;
  if (!first) {
    const refusal = card && table.engine.check(table.view, seat, { do: "play", event: card });
    return (
      <p className="ask-reason">
        {refusal && refusal.code !== "malformed" ? refusal.message : t("event.noUse")}
      </p>
    );
  }
  const Picker = wordingOf(table, first)?.Picker;
  if (Picker) return <Picker seat={seat} commands={commands} />;
  if (question && commands.every((command) => wordingOf(table, command)?.listed)) {
    return (
      <div className="options">
        {commands.map((command) => (
          <Option key={commandKey(command)} onPress={() => table.send(seat, command)}>
            {describeCommand(table, seat, command)}
          </Option>
        ))}
      </div>
    );
  }
  return <NextStep seat={seat} command={first} choice={choice} asked={questionText(table, choice)} />;
}

/** A card that the command spends and that no question or description will name, such as the price of a lab. */
function HiddenCost({ choice: { seat, commands, card } }: { choice: OpenChoice }): ReactNode {
  const table = useTable();
  const [first] = commands;
  if (!first || card) return null;
  const words = describeCommand(table, seat, first);
  const asked = argumentNames(first).flatMap((name) => argumentOf(first, name));
  const unnamed = (table.engine.preview(table.view, seat, first)?.spends ?? []).filter(
    (spent) => !asked.includes(spent) && !words.includes(cardName(table, spent)),
  );
  return (
    unnamed.length > 0 && <p className="soft">{t("way.spends", { cards: cardNames(table, unnamed) })}</p>
  );
}

/** Narrows some legal commands down to one, an argument at a time. It needs to know nothing about them. */
export function Chooser({ choice }: { choice: OpenChoice }): ReactNode {
  const table = useTable();
  const answered = Object.entries(useDesk("answers"));
  const { title, seat, card, commands, required } = choice;
  const back = (): void => table.desk.update({ answers: Object.fromEntries(answered.slice(0, -1)) });
  return (
    <Panel
      title={title}
      topic={card ? eventOf(table, card) : commands[0]?.do}
      onClose={required ? undefined : () => table.desk.update(SETTLED)}
    >
      {card && answered.length === 0 && (
        <p className="soft small">{cardFace(table, eventOf(table, card)).text}</p>
      )}
      <HiddenCost choice={choice} />
      <Step choice={choice} />
      <div className="options">
        {answered.length > 0 && (
          <Button variant="quiet" icon={ArrowLeft} onPress={back}>
            {t("choice.back")}
          </Button>
        )}
        {card && answered.length === 0 && <StopOnce seat={seat} />}
        {card && answered.length === 0 && <ShowCard seat={seat} card={card} />}
      </div>
    </Panel>
  );
}
