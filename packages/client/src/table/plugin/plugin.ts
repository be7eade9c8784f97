/**
 * What a game, or one of its modules, adds to the table. All of it is optional: a command, card or prompt
 * that no plug-in knows still gets a plain control. See docs/table.md.
 */
import type { Marking, Tally } from "@feverline/rules/campaign/markings";
import type { View } from "@feverline/rules/engine/state";
import type {
  CardId,
  CityId,
  Command,
  CommandName,
  CommandOf,
  EventOf,
  EventType,
  PromptKind,
  PromptOf,
  SeatId,
} from "@feverline/rules/engine/vocabulary";
import type { LucideIcon } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { SoundName } from "../../ui/sound/sounds.ts";
import type { Chart } from "../map/chart.ts";
import type { Piece } from "../map/pieces.tsx";
import type { Projection } from "../map/projection.ts";
import type { Wounds } from "../map/terrain.ts";
import type { Leg } from "../map/trails.tsx";
import type { TableScene } from "../scene.ts";

export type Tone = "good" | "caution" | "danger";

export interface StatusItem {
  key: string;
  label: string;
  value: string;
  /** Follows the value where there is room. */
  detail?: string;
  /** With a mark, a phone shows it in place of the label. */
  mark?: ReactNode;
  /** Stands in for the label on a phone. */
  shortLabel?: string;
  /** Its page in the rulebook. */
  topic?: string;
  meter?: { filled: number; of: number };
  tone?: Tone;
}

/** A moment of a campaign's year: its date, then what happened and who was there. */
export interface Origin {
  when: string;
  text: string;
  /** Who was at the table, where nobody stood in the city. */
  team?: string;
}

/** Something true of a city or a seat. */
export interface Fact {
  text: string;
  /** For a lasting mark whose words can change while it stands. Without it, a mark is known by its text. */
  lasting?: {
    /** The same for as long as it is the same mark of its place. */
    id: string;
    /** The mark has changed only if this has. A number is how bad it is. */
    state?: string | number;
    /** What it is called, without what it does. */
    name?: string;
  };
  /** For a lasting mark: how it came to be. */
  origins?: readonly Origin[];
  /** For a lasting mark whose origins are better read from the games themselves. See `useOrigins`. */
  traced?: Tally & { tell(marking: Marking): Origin };
  mark?: ReactNode;
  tone?: Tone;
  /** True of every city, so that it alone does not get a city listed among those in play. */
  routine?: boolean;
  /** It says what kind of city this is, so the text view need not take that from its card. */
  isKind?: boolean;
  /** A crowded table may show a seat's fact by its mark alone. */
  minor?: boolean;
}

export interface CardFace {
  name: string;
  /** "Ember", "Event". */
  kind: string;
  /** What it does. */
  text?: string;
  mark?: ReactNode;
  /** Fills the top of the card. */
  picture?: ReactNode;
  /** Any CSS colour. */
  colour?: string;
  /** Cards are sorted by this. */
  order?: string;
}

export interface Trait {
  name: string;
  effect: string;
  Icon: LucideIcon;
  tone?: Tone;
}

export interface SeatAppearance {
  /** "Warden". */
  title: string;
  /** In mid-sentence: "the Warden". */
  who: string;
  name: string;
  background: string;
  ability: string;
  /** What it has gained or suffered since: upgrades, scars, assets. */
  traits: readonly Trait[];
  colour: string;
  portrait(size: number): ReactNode;
}

/** A list of cards that anyone may look through. */
export interface CardPile {
  key: string;
  title: string;
  note?: string;
  cards: readonly CardId[];
}

/** Something to look up or keep in the course of a game: passports, a casebook. */
export interface TablePanel {
  key: string;
  /** One short word, which goes on its button. */
  title: string;
  icon: LucideIcon;
  /** Shown on its button. */
  count?: number;
  size?: "narrow" | "wide";
  Body: ComponentType<{ onClose(): void }>;
}

/** A command's button in the dock, as things stand. */
export interface Action {
  /** In place of the command's own: "Treat Ember". A phone has room for two short words. */
  label?: string;
  /** What it costs or does. It must name any card that a single press spends. */
  detail?: string;
  mark?: ReactNode;
  /** The legal commands that it stands for. With several, the player is asked for what tells them apart. */
  commands: readonly Command[];
  /** Ask even where there is just one, since the button cannot name all that it spends. */
  asks?: boolean;
  /** Why there are none. */
  reason?: string;
}

export interface CommandUi<V extends View, C> {
  label: string;
  icon?: LucideIcon;
  /** The command in words: "Give Lisbon to the Warden". */
  describe?(command: C, scene: TableScene<V>, seat: SeatId): string;
  /** It moves a pawn to `to`, and is offered on the map and not as a button. */
  travel?: {
    flown: boolean;
    /** Everyone has it, so a city out of reach says why it will not serve. */
    explained?: boolean;
  };
  /**
   * Its button, given its legal forms. The button is there for the whole game, so with none it says why.
   * `false` is for a command that is given some other way.
   */
  button?: false | ((legal: C[], scene: TableScene<V>, seat: SeatId) => Action);
  /** Whether this game could ever call for it. The answer must not change in the course of a game. */
  isNeeded?(scene: TableScene<V>): boolean;
  /** What to ask for each argument: `{ from: "Which lab moves?" }`. */
  questions?: Record<string, string>;
  /** Replaces the usual questions. It gets the legal forms, and sends a command with `useTable()`. */
  Picker?: ComponentType<{ seat: SeatId; commands: readonly Command[] }>;
  /** Offer each legal form whole, by its description, and not an argument at a time. */
  listed?: boolean;
}

export interface EventCardUi<V extends View> {
  questions?: Record<string, string>;
  describe?(command: CommandOf<"play">, scene: TableScene<V>): string;
  /** Replaces the usual questions. It gets the card's legal plays, and sends one with `useTable()`. */
  Picker?: ComponentType<{ seat: SeatId; commands: readonly Command[] }>;
}

export interface PromptUi<V extends View, P> {
  /** The waiting line. `mine` is the viewer's seat that must answer, if one must. */
  waiting(prompt: P, scene: TableScene<V>, mine: SeatId | undefined): string;
  /** Shown to a seat that must answer. The default offers that seat's legal commands. */
  Panel?: ComponentType<{ prompt: P; seat: SeatId }>;
  /** Shown to everyone else. */
  Onlooker?: ComponentType<{ prompt: P }>;
}

/** How an event is told: in the dispatches, aloud, and on the map. */
export interface Narration<V extends View = View> {
  text?: string;
  mark?: ReactNode;
  tone?: Tone;
  /** It starts a new part of the dispatches. */
  heading?: boolean;
  /** The events after it say the same, so the dispatches leave it out. */
  unlogged?: boolean;
  /** Large letters over the map. */
  headline?: string;
  /** It needs no caption, since the viewer did it themselves. */
  quiet?: boolean;
  /** Cards to turn over. */
  cards?: readonly CardId[];
  /** Names the deck that they came from, if it is not the players'. They stay up for what happens in their city. */
  deck?: string;
  /** Where it happened. */
  city?: CityId;
  legs?: readonly Leg[];
  sound?: SoundName;
  /** How long it holds the stage before the next event. */
  pauseMs?: number;
  /** The view with this event in it, so that the map changes step by step. It must not change its argument. */
  apply?(view: V): V;
  /** For an event that changes who a seat is: the view with them as they were, so that earlier lines stay true. */
  before?(view: V): V;
}

export interface TablePlugin<V extends View = View> {
  /** Becomes the table's `data-skin`, for a game's own CSS. */
  skin?: string;
  /** `landUrl` is an SVG file with a path whose id is `land`, in the projection's units. */
  atlas?: { projection: Projection; landUrl: string };
  /** A city's own symbol: SVG about the origin, at most 24 across, and hollow, since a digit may stand in it. */
  marker?(city: CityId, scene: TableScene<V>): ReactNode;
  /** The map finds each a spot that covers nothing. */
  pieces?(scene: TableScene<V>): Piece[];
  /** SVG in map units, below the cities. */
  underlay?(scene: TableScene<V>, chart: Chart): ReactNode;
  /** In a campaign, the lasting damage that shows on the land. */
  wounds?(scene: TableScene<V>): Wounds;
  /** Each city's chance of being drawn, from 0 to 1. */
  chances?(scene: TableScene<V>): ReadonlyMap<CityId, number>;
  cityFacts?(city: CityId, scene: TableScene<V>): Fact[];
  seatFacts?(seat: SeatId, scene: TableScene<V>): Fact[];
  seat?(seat: SeatId, scene: TableScene<V>): Partial<SeatAppearance> | undefined;
  status?(scene: TableScene<V>): StatusItem[];
  piles?(scene: TableScene<V>): CardPile[];
  card?(card: CardId, scene: TableScene<V>): Partial<CardFace> | undefined;
  /** The waiting line once the game is over. */
  ending?(scene: TableScene<V>): string | undefined;
  commands?: { [K in CommandName]?: CommandUi<V, CommandOf<K>> };
  eventCards?: Record<CardId, EventCardUi<V>>;
  prompts?: { [K in PromptKind]?: PromptUi<V, PromptOf<K>> };
  events?: { [K in EventType]?: (event: EventOf<K>, scene: TableScene<V>) => Narration<V> | undefined };
  /** Words for an argument's value that is no city, card or seat: a strain, an objective. */
  term?(value: string, scene: TableScene<V>): { text: string; mark?: ReactNode } | undefined;
  /** Each has a button in the table's header, and opens over the table. */
  panels?(scene: TableScene<V>): TablePanel[];
  /** A strip above the map: a campaign's objectives. */
  Banner?: ComponentType;
  /** Always mounted, over the map and the dock: a briefing, a story card. It renders nothing when idle. */
  Overlay?: ComponentType;
}
