import "./members.css";
import type { Member, Table } from "@feverline/protocol/table";
import { Ban, Crown, KeyRound, UserRoundMinus } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { api, type SharedMutation } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Confirm } from "../../ui/controls/dialog.tsx";
import { Menu, type MenuEntry } from "../../ui/controls/menu.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { t } from "./messages.ts";

const InviteBack = lazy(() => import("../people/devices/invite-back.tsx"));

interface Removal {
  member: Member;
  how: "remove" | "ban";
}

function standing(table: Table, { id, role }: Member): string | undefined {
  if (id === table.host.id) return t("seat.host");
  if (role === "watcher") return t("people.watching");
  return table.seats.some(({ person }) => person?.id === id) ? undefined : t("people.unseated");
}

interface MembersProps extends Pick<MemberListProps, "mutation" | "onClaimed"> {
  table: Table;
}

export function Members({ table, mutation, onClaimed }: MembersProps): ReactElement {
  const tableId = table.id;
  return (
    <>
      <MemberList
        onClaimed={onClaimed}
        group={table}
        mutation={mutation}
        words="people"
        standing={(member) => standing(table, member)}
        // A campaign's players are removed at its home, from all of its games at once.
        canRemove={({ role }) => !table.campaignId || role === "watcher"}
        onRemove={(personId, ban) => mutation.mutate(() => api("removeMember", { tableId, personId, ban }))}
        onUnban={(personId) => mutation.mutate(() => api("unban", { tableId, personId }))}
      />
      {table.campaignId && table.you.role === "player" && (
        <p className="soft small">{t("people.campaign")}</p>
      )}
    </>
  );
}

interface MemberListProps {
  group: Pick<Table, "id" | "members" | "banned" | "host"> & { you: Pick<Table["you"], "host" | "role"> };
  mutation: SharedMutation;
  /** The prefix of the messages that say what someone is removed from. */
  words: "people" | "members";
  standing(member: Member): string | undefined;
  canRemove?(member: Member): boolean;
  onRemove(personId: string, ban: boolean): void;
  onUnban(personId: string): void;
  /** The reader has asked to be host, and the page shows how that vote stands. */
  onClaimed?(): void;
}

export function MemberList(props: MemberListProps): ReactElement {
  const { group, mutation, words, standing, canRemove = () => true, onRemove, onUnban } = props;
  const [removal, setRemoval] = useState<Removal>();
  const [invited, setInvited] = useState<Member>();
  const { id: groupId, you } = group;

  function entriesFor(member: Member): (MenuEntry | false)[] {
    if (member.id === group.host.id) {
      const claim = (): void => mutation.mutate(() => api("claimHost", { groupId }).then(props.onClaimed));
      return [
        !you.host && you.role === "player" && { label: t("people.claim"), icon: Crown, onAction: claim },
      ];
    }
    if (!you.host) return [];
    const pass = (): void => mutation.mutate(() => api("passHost", { groupId, personId: member.id }));
    const isPlayer = member.role === "player";
    const isOurs = canRemove(member);
    return [
      isPlayer && { label: t("people.makeHost"), icon: Crown, onAction: pass },
      isPlayer &&
        isOurs && { label: t("people.inviteBack"), icon: KeyRound, onAction: () => setInvited(member) },
      isOurs && {
        label: t(`${words}.remove`),
        icon: UserRoundMinus,
        onAction: () => setRemoval({ member, how: "remove" }),
      },
      isOurs && { label: t(`${words}.ban`), icon: Ban, onAction: () => setRemoval({ member, how: "ban" }) },
    ];
  }

  return (
    <>
      <ul className="plain-list members whole-name">
        {group.members.map((member) => (
          <li key={member.id}>
            <Name>{member.name}</Name>
            {standing(member) && <span className="tag">{standing(member)}</span>}
            <Menu label={t("people.menu", { name: member.name })} entries={entriesFor(member)} />
          </li>
        ))}
        {group.banned.map(({ id, name }) => (
          <li key={id}>
            <Name>{name}</Name>
            <span className="tag" data-tone="danger">
              {t("people.banned")}
            </span>
            <Button variant="quiet" onPress={() => onUnban(id)}>
              {t("people.unban")}
            </Button>
          </li>
        ))}
      </ul>
      <Suspense>
        {invited && <InviteBack groupId={groupId} player={invited} onClose={() => setInvited(undefined)} />}
      </Suspense>
      {removal && (
        <Confirm
          title={t(`people.${removal.how}.ask`)}
          action={t(`${words}.${removal.how}`)}
          isDangerous
          onConfirm={() => onRemove(removal.member.id, removal.how === "ban")}
          onClose={() => setRemoval(undefined)}
        >
          <strong className="whole-name">
            <Name>{removal.member.name}</Name>
          </strong>
          <p>{t(`people.${removal.how}.warning`)}</p>
        </Confirm>
      )}
    </>
  );
}
