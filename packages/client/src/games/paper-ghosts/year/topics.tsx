import type { Option, Question } from "@feverline/rules/campaign/decisions";
import { isSameQuestion } from "@feverline/rules/campaign/line-up/line-up";
import { rosterEntryOf } from "@feverline/rules/campaign/record";
import { isBurned } from "@feverline/rules/paper-ghosts/cover";
import { type Alias, type GhostView, identityOf } from "@feverline/rules/paper-ghosts/state";
import { ASSET_SLOTS } from "@feverline/rules/paper-ghosts/year/budget";
import { BookCheck, Eye, Gauge } from "lucide-react";
import type { ReactNode } from "react";
import type { Face, TopicUi } from "../../../table/campaign/campaign-ui.ts";
import { characterFace, musterFace } from "../../../table/campaign/decision/topics.tsx";
import { useTable } from "../../../table/controls.ts";
import { cityName } from "../../../table/words.tsx";
import { characterText } from "../../../ui/art/cast.ts";
import { isolated } from "../../../ui/text/names.ts";
import { EYE, Inline, SAFEHOUSE } from "../map/symbols.tsx";
import { CoverTrack, coverText } from "../passport/cover-track.tsx";
import { FaceMaker } from "../passport/face-maker.tsx";
import { sittingOf } from "../passport/faces.ts";
import { AliasPhoto, Passport } from "../passport/passport.tsx";
import { traitFace, traitFacts } from "../passport/traits.tsx";
import { aliasFacts, type GhostTable, yearOf } from "../plugin.ts";
import { difficulties, difficultyText } from "./difficulty.ts";
import { t } from "./messages.ts";

type GhostTopic = Partial<TopicUi<GhostView>>;

function ownerOf({ owner }: Question, { view }: GhostTable): string {
  const character = view.seats[owner ?? 0]?.character ?? null;
  return rosterEntryOf(view, character)?.name ?? characterText(character).role;
}

function aliasCalled({ view }: GhostTable, id: string): Alias | undefined {
  return view.dossier?.aliases.find((alias) => alias.id === id);
}

function aliasCard(alias: Alias, scene: GhostTable): Face {
  return {
    title: alias.name,
    subtitle: characterText(alias.character).role,
    picture: <AliasPhoto alias={alias} />,
    facts: [
      ...traitFacts(alias, ({ name, effect }) => t("trait", { name, effect })),
      ...aliasFacts(yearOf(scene), alias),
      { text: "", mark: <CoverTrack alias={alias} /> },
    ],
  };
}

export function aliasOption({ id, label = id }: Option, { owner }: Question, scene: GhostTable): Face {
  const known = aliasCalled(scene, id);
  if (known) return aliasCard(known, scene);
  const made = scene.view.lineUp?.slots.find(({ question }) =>
    isSameQuestion(question, { topic: "new-alias", owner }),
  );
  if (!made) return { title: label };
  const { title, text } = traitFace(made.answer.picks[0] ?? "");
  const alias = sittingOf(scene.view, String(made.question.about?.character), made.answer.details);
  return { title: label, subtitle: title, text, picture: <AliasPhoto alias={alias} /> };
}

const character: GhostTopic = {
  face({ id, label = id }, _question, { view }) {
    const aliases = view.dossier?.aliases.filter((alias) => alias.character === id) ?? [];
    const facts = aliases.map((alias) => {
      const words = { name: isolated(alias.name), cover: coverText(alias) };
      return isBurned(alias)
        ? { text: t("alias.burned", words), tone: "danger" as const }
        : { text: t("alias.line", words) };
    });
    return { ...characterFace({ id, name: label }), facts };
  },
};

const newAlias: GhostTopic = {
  title: (question, scene) => t("new.title", { name: isolated(ownerOf(question, scene)) }),
  lead: () => t("new.lead"),
  face: ({ id }) => traitFace(id),
  Details: FaceMaker,
  nameLabel: t("new.name"),
  action: () => t("new.action"),
  slotLabel: t("new.slot"),
  moment({ title, text }, decided, { view }) {
    const alias = sittingOf(view, String(decided.question.about?.character), decided.details);
    const picture = <AliasPhoto alias={alias} />;
    return {
      title: decided.text ?? title,
      subtitle: title,
      text,
      picture,
      stamp: t("new.stamp"),
      tone: "good",
    };
  },
  narrate: () => undefined,
};

const alias: GhostTopic = {
  title: (question, scene) => t("alias.title", { name: isolated(ownerOf(question, scene)) }),
  lead: () => t("alias.lead"),
  face: aliasOption,
  slotLabel: t("alias.slot"),
  action: () => t("alias.action"),
  narrate: () => undefined,
};

function aliasInUse({ owner }: Question, { view }: GhostTable): Alias | null {
  return identityOf(view, owner ?? 0).alias;
}

const liability: GhostTopic = {
  title: (question, scene) =>
    t("liability.title", { name: isolated(aliasInUse(question, scene)?.name ?? ownerOf(question, scene)) }),
  lead: () => t("liability.lead"),
  Intro: function Holder({ question }): ReactNode {
    const holder = aliasInUse(question, useTable<GhostView>());
    return (
      holder && (
        <div className="passports">
          <Passport alias={holder} />
        </div>
      )
    );
  },
  face: ({ id }) => traitFace(id),
  action: () => t("liability.action"),
  moment(face, { question }, scene) {
    const holder = aliasInUse(question, scene);
    const borne = holder && { subtitle: holder.name, picture: <AliasPhoto alias={holder} /> };
    return { ...face, ...borne, stamp: t("liability.stamp"), tone: "danger" };
  },
  narrate: () => undefined,
};

const PURCHASE_PICTURES = {
  "permanent-safehouse": <Inline size={32}>{SAFEHOUSE}</Inline>,
  "counter-surveillance": <Inline size={40}>{EYE}</Inline>,
  done: <BookCheck size={30} strokeWidth={1.6} aria-hidden />,
};

function purchaseFace({ id, kind }: Option): Face {
  if (kind === "asset") return { ...traitFace(id), group: t("budget.group.asset") };
  const item = id as keyof typeof PURCHASE_PICTURES;
  const group = t(item === "done" ? "budget.group.done" : "budget.group.mark");
  return { title: t(item), text: t(`${item}.text`), picture: PURCHASE_PICTURES[item], group };
}

const budget: GhostTopic = {
  title: ({ about }) => t("budget.title", { count: Number(about?.left) }),
  lead: () => t("budget.lead"),
  face: purchaseFace,
  partLabel: ({ name }) => t(name === "alias" ? "budget.part.alias" : "budget.part.city"),
  partFace(value, _part, scene) {
    const owner = aliasCalled(scene, value);
    return (
      owner && {
        ...aliasCard(owner, scene),
        subtitle: t("alias.slots", { used: owner.assets.length, slots: ASSET_SLOTS }),
      }
    );
  },
  action: ([pick]) => t(pick === "done" ? "done" : "budget.action"),
  moment({ title, text, picture }, { picks: [item], details: [target = ""] }, scene) {
    if (item === "done") return undefined;
    const owner = aliasCalled(scene, target);
    const recipient = owner
      ? { subtitle: owner.name, picture: <AliasPhoto alias={owner} /> }
      : { subtitle: cityName(scene, target), picture };
    return { title, text, ...recipient, stamp: t("budget.stamp"), tone: "good" };
  },
  narrate: ({ picks: [item] }) => (item === "done" ? { text: t("told.done") } : undefined),
};

const muster: GhostTopic = {
  face(option, _question, scene) {
    const inquiry = scene.view.dossier?.inquiry;
    if (option.id === "difficulty" && inquiry) {
      const text = t("muster.difficulty.text", difficultyText(inquiry.difficulty));
      return { title: t("muster.difficulty"), text, picture: <Gauge size={26} aria-hidden /> };
    }
    if (option.id !== "hands") return musterFace(option, scene);
    const text = t("muster.hands.text", { hands: scene.view.hands });
    return { title: t("muster.hands"), text, picture: <Eye size={26} aria-hidden /> };
  },
  partFace(value) {
    const level = difficulties.find((one) => one.value === value);
    return level && { title: level.label, text: level.hint };
  },
};

export const topics: Record<string, GhostTopic> = {
  muster,
  events: { lead: () => t("events.lead") },
  character,
  "new-alias": newAlias,
  alias,
  liability,
  budget,
};
