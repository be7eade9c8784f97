import type { Option, Part, Question } from "@feverline/rules/campaign/decisions";
import { rosterEntryOf } from "@feverline/rules/campaign/record";
import { upgradeSlots } from "@feverline/rules/long-year/sheets";
import type { YearView } from "@feverline/rules/long-year/state";
import { isStrain, nameOfStrain, STRAIN_NAMES } from "@feverline/rules/outbreak/strains";
import { Eye, Gauge } from "lucide-react";
import type { ReactElement } from "react";
import type { Face, TopicUi } from "../../../table/campaign/campaign-ui.ts";
import {
  characterFace,
  eventFace,
  FRAME_TOPICS,
  musterFace,
} from "../../../table/campaign/decision/topics.tsx";
import { FaceView } from "../../../table/campaign/face.tsx";
import { useTable } from "../../../table/controls.ts";
import { cityName } from "../../../table/words.tsx";
import { characterText } from "../../../ui/art/cast.ts";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { StrainMark } from "../../outbreak/strain-mark.tsx";
import type { YearTable } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";
import { sheetFacts, traitFace, traitOf } from "../marks/traits.tsx";
import { STARTING_LAB } from "../marks/world.tsx";
import { t } from "../messages.ts";

type YearTopic = Partial<TopicUi<YearView>>;

function nameOf({ view }: YearTable, character: string): string {
  return rosterEntryOf(view, character)?.name ?? characterText(character).role;
}

function subjectOf({ about }: Question): string {
  return String(about?.character);
}

function sheetFace(scene: YearTable, id: string): Face {
  return { ...characterFace({ id, name: nameOf(scene, id) }), facts: sheetFacts(scene.view, id) };
}

/** The character that a question is about, as they now stand. */
function Subject({ question }: { question: Question }): ReactElement {
  return <FaceView face={sheetFace(useTable<YearView>(), subjectOf(question))} />;
}

/** Shows a trait as borne by its character. */
function borneBy(scene: YearTable, character: string, { title, text }: Face): Face {
  const picture = <Portrait character={character} shape="square" />;
  return { title, subtitle: nameOf(scene, character), text, picture };
}

const scar: YearTopic = {
  title: (question, scene) => t("scar.title", { name: isolated(nameOf(scene, subjectOf(question))) }),
  lead: () => t("scar.lead"),
  Intro: Subject,
  face: ({ id }, _question, { view }) => traitFace(view, id),
  action: () => t("scar.action"),
  moment: (face, { question }, scene) => ({
    ...borneBy(scene, subjectOf(question), face),
    stamp: t("scar.stamp"),
    tone: "danger",
  }),
  narrate: ({ picks: [id = ""] }, { view }) => ({
    text: t("told.scar", { scar: traitFace(view, id).title }),
    tone: "danger",
  }),
};

function upgradeFace({ view }: YearTable, id: string): Face {
  if (traitOf(view, id)) return traitFace(view, id);
  if (id !== "starting-lab") return eventFace(id);
  const picture = <TokenMark appearance={STARTING_LAB} size={48} />;
  return { title: t("startingLab"), text: t("upgrade.startingLab.text"), picture };
}

function targetFace(value: string, { name }: Part, scene: YearTable): Face | undefined {
  const { view } = scene;
  if (isStrain(value)) return { title: nameOfStrain(view, value), picture: <StrainMark strain={value} /> };
  if (name !== "character") return undefined;
  const slots = {
    role: characterText(value).role,
    used: view.sheets[value]?.upgrades.length ?? 0,
    slots: upgradeSlots(value),
  };
  return { ...sheetFace(scene, value), subtitle: t("upgrade.slots", slots), text: undefined };
}

function targetName(scene: YearTable, target: string): string {
  if (scene.board.byId.has(target)) return cityName(scene, target);
  return isolated(isStrain(target) ? nameOfStrain(scene.view, target) : nameOf(scene, target));
}

function labelOf(prefix: string, id: string | undefined): string | undefined {
  const key = `${prefix}.${id}`;
  return t.has(key) ? t(key) : undefined;
}

const upgrade: YearTopic = {
  title: ({ about }) => t("upgrade.title", { count: Number(about?.left) }),
  lead: () => t("upgrade.lead"),
  face: ({ id, kind }, _question, scene) => ({
    ...upgradeFace(scene, id),
    group: labelOf("upgrade.group", kind),
  }),
  partLabel: ({ name }, { kind }) => labelOf("upgrade.part", kind === "standing-event" ? "card" : name),
  partFace: targetFace,
  action: () => t("upgrade.action"),
  moment(face, { details: [target = ""] }, scene) {
    const plain = { ...face, subtitle: targetName(scene, target), facts: [] };
    const shown = rosterEntryOf(scene.view, target) ? borneBy(scene, target, face) : plain;
    return { ...shown, stamp: t("upgrade.stamp"), tone: "good" };
  },
  narrate: ({ picks: [id = ""], details: [target = ""] }, scene) => ({
    text: t("told.upgrade", { upgrade: upgradeFace(scene, id).title, target: targetName(scene, target) }),
    tone: "good",
    city: scene.board.byId.has(target) ? target : undefined,
    quiet: true,
    pauseMs: 1200,
  }),
};

const replaceUpgrade: YearTopic = {
  title: (question, scene) => t("replace.title", { name: isolated(nameOf(scene, subjectOf(question))) }),
  lead: ({ about }, { view }) =>
    t("replace.lead", { upgrade: traitFace(view, String(about?.upgrade)).title }),
  face: ({ id }, _question, { view }) => traitFace(view, id),
  action: () => t("replace.action"),
  moment: (face, { question }, scene) => ({
    ...borneBy(scene, subjectOf(question), face),
    stamp: t("replace.stamp"),
  }),
  narrate: ({ picks: [id = ""] }, { view }) => ({
    text: t("told.dropped", { upgrade: traitFace(view, id).title }),
  }),
};

function strainFace({ id }: Option): Face {
  return isStrain(id)
    ? { title: STRAIN_NAMES[id], picture: <StrainMark strain={id} size={40} /> }
    : { title: id };
}

const strainName: YearTopic = {
  title: () => t("strainName.title"),
  lead: () => t("strainName.lead"),
  face: strainFace,
  nameLabel: t("strainName.label"),
  action: () => t("strainName.action"),
  moment: ({ title, picture }, { text }) => ({
    title: text ?? title,
    subtitle: title,
    picture,
    stamp: t("strainName.stamp"),
  }),
  narrate: ({ picks: [id = ""], text }) => ({
    text: t("told.named", { strain: strainFace({ id }).title, name: isolated(text ?? "") }),
  }),
};

const muster: YearTopic = {
  face(option, _question, scene) {
    const { epidemics, hands } = scene.view.settings;
    if (option.id !== "epidemics" && option.id !== "hands") return musterFace(option, scene);
    const Icon = option.id === "hands" ? Eye : Gauge;
    const text = t(`muster.${option.id}.text`, { epidemics, hands });
    return { title: t(`muster.${option.id}`), text, picture: <Icon size={26} aria-hidden /> };
  },
  partLabel: (part, option) => labelOf("part", part.name) ?? FRAME_TOPICS.muster?.partLabel?.(part, option),
  partFace(value, { name }) {
    const title = labelOf(name, value);
    if (!title) return undefined;
    return { title: name === "epidemics" ? t("epidemics.option", { name: title, number: value }) : title };
  },
};

export const topics: Record<string, YearTopic> = {
  muster,
  character: { face: ({ id }, _question, scene) => sheetFace(scene, id) },
  scar,
  upgrade,
  "replace-upgrade": replaceUpgrade,
  "strain-name": strainName,
};
