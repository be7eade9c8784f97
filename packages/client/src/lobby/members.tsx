import "./members.css";
import type { Member, Table } from "@feverline/protocol/table";
import { Ban, UserRoundMinus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { api, type Errand } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { Menu } from "../controls/menu.tsx";
import { Name } from "../controls/name.tsx";
import { t } from "./messages.ts";

interface Removal {
  member: Member;
  how: "remove" | "ban";
}

function standing(table: Table, { id, role }: Member): string | undefined {
  if (id === table.host.id) return t("seat.host");
  if (role === "watcher") return t("people.watching");
  return table.seats.some(({ person }) => person?.id === id) ? undefined : t("people.unseated");
}

export function Members({ table, errand }: { table: Table; errand: Errand }): ReactElement {
  const [removal, setRemoval] = useState<Removal>();
  const tableId = table.id;
  const remove = ({ member, how }: Removal): void =>
    errand.mutate(() => api("removeMember", { tableId, personId: member.id, ban: how === "ban" }));
  return (
    <>
      <ul className="plain-list members">
        {table.members.map((member) => (
          <li key={member.id}>
            <Name>{member.name}</Name>
            {standing(table, member) && <span className="tag">{standing(table, member)}</span>}
            {table.you.host && member.id !== table.host.id && (
              <Menu
                label={t("people.menu", { name: member.name })}
                entries={[
                  {
                    label: t("people.remove"),
                    icon: UserRoundMinus,
                    onAction: () => setRemoval({ member, how: "remove" }),
                  },
                  { label: t("people.ban"), icon: Ban, onAction: () => setRemoval({ member, how: "ban" }) },
                ]}
              />
            )}
          </li>
        ))}
        {table.banned.map(({ id, name }) => (
          <li key={id}>
            <Name>{name}</Name>
            <span className="tag" data-tone="danger">
              {t("people.banned")}
            </span>
            <Button
              variant="quiet"
              onPress={() => errand.mutate(() => api("unban", { tableId, personId: id }))}
            >
              {t("people.unban")}
            </Button>
          </li>
        ))}
      </ul>
      {removal && (
        <Confirm
          title={t(`people.${removal.how}.ask`)}
          action={t(`people.${removal.how}`)}
          isDangerous
          onConfirm={() => remove(removal)}
          onClose={() => setRemoval(undefined)}
        >
          <strong>
            <Name>{removal.member.name}</Name>
          </strong>
          <p>{t(`people.${removal.how}.warning`)}</p>
        </Confirm>
      )}
    </>
  );
}
