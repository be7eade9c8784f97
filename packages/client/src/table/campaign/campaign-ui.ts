/** What a game tells the campaign's screens at the table. Colours and type come from the tokens in campaign.css. */
import type { Annal, AnnalKind } from "@feverline/rules/campaign/annals";
import type { Decided, Option, Part, Question } from "@feverline/rules/campaign/decisions";
import type { ObjectiveStatus } from "@feverline/rules/campaign/record";
import type { View } from "@feverline/rules/engine/state";
import type { CityId, EventOf } from "@feverline/rules/engine/vocabulary";
import { type ComponentType, createContext, type ReactNode, use } from "react";
import type { Fact, Narration, Tone } from "../plugin/plugin.ts";
import type { TableScene } from "../scene.ts";
import type { YearSoFar } from "./annals.ts";

/** How something that can be chosen is drawn. */
export interface Face {
  title: string;
  subtitle?: string;
  text?: string;
  picture?: ReactNode;
  facts?: readonly Fact[];
  /** Options are shown a group at a time, in the order in which the groups first appear. */
  group?: string;
}

/** Something lasting, which the whole table is shown with a stamp across it. */
export interface Moment extends Face {
  stamp: string;
  tone?: "good" | "danger";
}

export interface DetailsProps {
  option: Option;
  details: readonly string[];
  onChange(details: string[]): void;
}

/** A kind of decision. One that has none is still put, in its ids and labels. */
export interface TopicUi<V extends View = View> {
  title(question: Question, scene: TableScene<V>): string;
  lead?(question: Question, scene: TableScene<V>): string | undefined;
  /** `cards` stand upright under their pictures, and `rows` have them at the side. */
  layout?: "cards" | "rows";
  /** Above the options. */
  Intro?: ComponentType<{ question: Question }>;
  face?(option: Option, question: Question, scene: TableScene<V>): Face;
  /** What is picked before the player has touched anything. */
  firstPicks?(question: Question): string[];
  /** What to ask for a part. */
  partLabel?(part: Part, option: Option): string | undefined;
  partFace?(value: string, part: Part, scene: TableScene<V>, option: Option): Face | undefined;
  /** Replaces the usual lists of parts. A part that takes any id needs one. */
  Details?: ComponentType<DetailsProps>;
  /** What `Details` has made, for those who vote on it. */
  detailsPicture?(details: readonly string[]): ReactNode;
  nameLabel?: string;
  /** For a choice before the deal: what heads its answer in the line-up. */
  slotLabel?: string;
  /** The words on the button, where nobody else has a vote. */
  action?(picks: readonly string[]): string | undefined;
  /** For a choice that leaves a mark. `face` is how the choice was shown as a proposal. */
  moment?(face: Face, decided: Decided & { question: Question }, scene: TableScene<V>): Moment | undefined;
  narrate?(event: EventOf<"decided">, scene: TableScene<V>): Narration<V> | undefined;
}

/** A city that an objective turns on. `note` says its state in words. */
export interface Lead {
  city: CityId;
  state?: "met" | "out";
  note?: string;
}

/** The strip above the map always shows its title, status, progress and note, and the rest where there is room. */
export interface Objective {
  id: string;
  title: string;
  text: string;
  status: ObjectiveStatus;
  progress?: { done: number; of: number };
  /** How it stands, in two to four words: "Before epidemic 3". */
  note?: string;
  /** Of the note. */
  tone?: Tone;
  /** In place of its empty box, while it is open. */
  mark?: ReactNode;
  /** Pointing at the objective lights these. */
  cities?: readonly CityId[];
  /** Listed under it, while it is open. */
  leads?: readonly Lead[];
  /** It is not among those that `required` counts, as a promise may not be. Such ones come last. */
  isExtra?: boolean;
}

export interface CampaignUi<V extends View = View> {
  /** Added to the frame's own: `muster`, `character`, `events` and `story`. */
  topics: Record<string, Partial<TopicUi<V>>>;
  objectives(scene: TableScene<V>): { list: Objective[]; required: number };
  /** A picture for the head of a month's briefing, from 1. */
  monthPicture?(month: number): ReactNode;
}

/** A kind of entry in the annals, in whole sentences. Its date, city and character are shown beside them. */
export interface AnnalUi<W = unknown> {
  how(annal: Annal, year: YearSoFar<W>): string;
  /** Their part in it, where it is not simply that they were there. */
  who?(name: string): string;
}

/** What any plug-in of a campaign may add. Both parts outlast an amendment that lapses. `W` is the marks. */
export interface CampaignPlugin<V extends View = View, W = unknown> {
  /** The decisions that it puts, by topic. Each part given replaces that of the game's own topic. */
  topics?: Record<string, Partial<TopicUi<V>>>;
  annals?: Partial<Record<AnnalKind, AnnalUi<W>>>;
}

export const CampaignUiContext = createContext<CampaignUi>({
  topics: {},
  objectives: () => ({ list: [], required: 0 }),
});

export function useCampaignUi(): CampaignUi {
  return use(CampaignUiContext);
}
