import type { Alias } from "@feverline/rules/paper-ghosts/state";
import {
  AlarmClock,
  Anchor,
  Bike,
  BookUser,
  Briefcase,
  BriefcaseBusiness,
  ConciergeBell,
  DoorOpen,
  Drama,
  FileX,
  Glasses,
  Handshake,
  House,
  KeyRound,
  ListX,
  type LucideIcon,
  Luggage,
  MessageCircleWarning,
  Newspaper,
  Package,
  Piano,
  PlaneLanding,
  Radio,
  ScanFace,
  Search,
  Shirt,
  Stamp,
  Theater,
  Ticket,
  Wallet,
  Waves,
} from "lucide-react";
import type { Face } from "../../../table/campaign/campaign-ui.ts";
import type { Fact, Trait } from "../../../table/plugin/plugin.ts";
import { characterText, type EventText } from "../../../ui/art/cast.ts";
import { t } from "./trait-messages.ts";

const ICONS: Record<string, LucideIcon> = {
  "trade-attache": Handshake,
  correspondent: Newspaper,
  "house-agent": House,
  "customs-officer": Stamp,
  impresario: Theater,
  "piano-tuner": Piano,
  "false-bottom": Package,
  "fire-escape": DoorOpen,
  "airline-pass": Ticket,
  "skeleton-key": KeyRound,
  "seamans-book": Anchor,
  "motor-scooter": Bike,
  "field-radio": Radio,
  "reversible-coat": Shirt,
  "jewellers-loupe": Search,
  "deportation-forms": FileX,
  "diplomatic-bag": BriefcaseBusiness,
  "night-porter": ConciergeBell,
  "suitcase-office": Luggage,
  "address-book": BookUser,
  "alarm-clock": AlarmClock,
  "memorable-face": ScanFace,
  "loose-tongue": MessageCircleWarning,
  "weak-eyes": Glasses,
  "bad-credit": Wallet,
  "watch-listed": ListX,
  "stage-fright": Drama,
  seasick: Waves,
  "fear-of-flying": PlaneLanding,
};

/** An alias's ability, asset or liability, or else a character's own trade. */
export function traitText(id: string): Trait {
  const effect = `${id}.effect`;
  const Icon = ICONS[id] ?? Briefcase;
  if (t.has(id) && t.has(effect)) return { name: t(id), effect: t(effect), Icon };
  const { role, ability } = characterText(id);
  return { name: role, effect: ability, Icon };
}

export function traitFace(id: string): Face {
  const { name, effect, Icon } = traitText(id);
  return { title: name, text: effect, picture: <Icon size={30} strokeWidth={1.6} aria-hidden /> };
}

export function traitsOf({ ability, assets, liabilities }: Alias): Trait[] {
  return [
    ...(ability ? [traitText(ability)] : []),
    ...assets.map((id) => ({ ...traitText(id), tone: "good" as const })),
    ...liabilities.map((id) => ({ ...traitText(id), tone: "danger" as const })),
  ];
}

export function traitFacts(alias: Alias, words: (trait: EventText) => string): Fact[] {
  return traitsOf(alias).map(({ Icon, tone, ...trait }) => ({
    text: words(trait),
    tone,
    mark: <Icon size={14} aria-hidden />,
  }));
}
