import type { Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { Button as AriaButton } from "react-aria-components";
import { characterText } from "../../../ui/art/cast.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { useCharacters } from "../../manifest/games.ts";
import { t } from "../messages.ts";

/** A character's portrait, or the back of a card for one that is yet to be dealt. */
export function CharacterPicture({ character }: { character: string | null }): ReactElement {
  if (character) return <Portrait character={character} shape="square" />;
  return (
    <svg className="undealt" viewBox="0 0 120 120" aria-hidden="true">
      <path d="M0 30h120M0 60h120M0 90h120M30 0v120M60 0v120M90 0v120" stroke="var(--sea-line)" />
      <path
        d="M12 121c1-22 12-28 37-34v-8c-18-14-17-56 11-56s29 42 11 56v8c25 6 36 12 37 34Z"
        fill="var(--route)"
      />
      <path
        d="M52 46c0-11 17-11 17 0 0 7-9 6-9 14M60 68v0"
        fill="none"
        stroke="var(--sea)"
        strokeWidth="4.5"
        strokeLinecap="round"
      />
    </svg>
  );
}

interface PickerProps {
  table: Table;
  seat: number;
  onChoose: (character: string | null) => void;
  onClose: () => void;
}

export function CharacterPicker({ table, seat, onChoose, onClose }: PickerProps): ReactElement {
  const characters = useCharacters(table.game);
  const current = table.seats[seat]?.character;
  const choose = (character: string | null): void => {
    onChoose(character);
    onClose();
  };
  return (
    <Dialog title={t("character.title")} size="wide" onClose={onClose}>
      <div className="picker">
        {[...characters, null].map((id) => {
          const isTaken =
            id !== null && id !== current && table.seats.some(({ character }) => character === id);
          const text = id ? characterText(id) : undefined;
          return (
            <AriaButton
              key={id}
              className="picker-card"
              data-current={id === current}
              isDisabled={isTaken}
              onPress={() => choose(id)}
            >
              <CharacterPicture character={id} />
              <span className="picker-words">
                <span className="row">
                  <strong className="picker-role">{text?.role ?? t("character.random")}</strong>
                  <span className="soft">{text?.name}</span>
                  {isTaken && <span className="tag">{t("character.taken")}</span>}
                  {id === current && (
                    <span className="tag" data-tone="good">
                      {t("character.current")}
                    </span>
                  )}
                </span>
                <span>{text?.ability ?? t("character.random.hint")}</span>
                {text && <em>{text.background}</em>}
              </span>
            </AriaButton>
          );
        })}
      </div>
    </Dialog>
  );
}
