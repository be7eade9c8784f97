import type { ReactNode } from "react";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useTable } from "../controls.ts";
import { CardChips } from "../hand/card.tsx";
import { t } from "../messages.ts";
import { gather } from "../plugin/kit.ts";
import { RuleLink } from "../rulebook/rule-link.tsx";
import { useStatus } from "./status-bar.tsx";

export function Counters(): ReactNode {
  return (
    <ul className="plain-list counters">
      {useStatus().map(({ key, label, value, detail, mark, topic }) => (
        <li key={key}>
          {mark}
          <span>
            {label}: <strong>{value}</strong> {detail}
          </span>
          {topic && <RuleLink topic={topic} name={label} />}
        </li>
      ))}
    </ul>
  );
}

export function Piles(): ReactNode {
  const table = useTable();
  return gather(table, (plugin) => plugin.piles?.(table)).map(({ key, title, note, cards }) => (
    <div key={key} className="pile">
      <h3>
        {title} <span className="tag">{t("cards.count", { count: cards.length })}</span>
      </h3>
      {note && <p className="soft small">{note}</p>}
      {cards.length > 0 && <CardChips cards={cards} />}
    </div>
  ));
}

/** Everything that a careful player could have counted. */
export default function Decks({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title={t("decks.title")} size="wide" onClose={onClose}>
      <Counters />
      <Piles />
    </Dialog>
  );
}
