import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { useTable } from "../controls.ts";
import { Facts } from "../facts.tsx";
import { t } from "../messages.ts";
import type { Fact } from "../plugin/plugin.ts";
import { RuleLink } from "../rulebook/rule-link.tsx";
import { capitalised, seatAppearance, whoAndPlayer } from "../words.tsx";

interface SheetProps {
  seat: SeatId;
  facts: readonly Fact[];
  onClose(): void;
}

/** Who a seat is, and what each of its traits does. */
export function CharacterSheet({ seat, facts, onClose }: SheetProps): ReactNode {
  const table = useTable();
  const { character } = seatAt(table.view, seat);
  const { name, background, ability, traits, portrait } = seatAppearance(table, seat);
  return (
    <Dialog title={capitalised(whoAndPlayer(table, seat))} onClose={onClose}>
      <div className="character-story">
        {portrait(88)}
        <p>
          <strong>{name}</strong> <span className="soft">{background}</span>
        </p>
      </div>
      <ul className="plain-list character-traits">
        <li>
          <Sparkles size={20} aria-hidden />
          <strong>{t("seat.ability")}</strong> <span>{ability}</span>
        </li>
        {traits.map(({ name: trait, effect, Icon, tone }) => (
          <li key={trait}>
            <Icon size={20} color={tone && `var(--${tone})`} aria-hidden />
            <strong>{trait}</strong> <span>{effect}</span>
          </li>
        ))}
      </ul>
      <Facts facts={facts} layout="column" />
      {character && <RuleLink topic={character}>{t("seat.rule")}</RuleLink>}
    </Dialog>
  );
}
