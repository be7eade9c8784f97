import type { EventOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { type Alias, type GhostView, identityOf } from "@feverline/rules/paper-ghosts/state";
import { BookUser, EyeOff, Flame, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "../../../connection/store.ts";
import { useTable } from "../../../table/controls.ts";
import type { Narration } from "../../../table/plugin/plugin.ts";
import { cityName, who } from "../../../table/words.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { EYE, Inline, SAFEHOUSE } from "../map/symbols.tsx";
import { withCount } from "../play/threat-narration.tsx";
import type { GhostPlugin, GhostTable } from "../plugin.ts";
import { t } from "./messages.ts";
import { Passport } from "./passport.tsx";
import { traitText } from "./traits.tsx";

interface Scratching extends Narration<GhostView> {
  /** With the space that is being scratched off as its last. */
  scratched?: Alias;
}

const EYE_MARK = <Inline size={18}>{EYE}</Inline>;
const PASSPORT_MARK = <BookUser size={14} aria-hidden />;

function withAlias(view: GhostView, seat: SeatId, alias: Alias | null): GhostView {
  return { ...view, identities: view.identities.with(seat, { ...identityOf(view, seat), alias }) };
}

function coverRevealed({ seat, space }: EventOf<"cover-revealed">, scene: GhostTable): Scratching {
  const { alias } = identityOf(scene.view, seat);
  const scratched = alias
    ? { ...alias, revealed: [...alias.revealed, space], concealed: Math.max(0, alias.concealed - 1) }
    : undefined;
  return {
    text: t(`told.${space}`, { who: who(scene, seat) }),
    mark: PASSPORT_MARK,
    tone: space === "blank" ? undefined : "danger",
    sound: "scratch",
    pauseMs: space === "burn" ? 3600 : 2800,
    scratched,
    apply: (view) => withAlias(view, seat, scratched ?? null),
  };
}

/** P14: the passport is held up while its foil comes off. A screen reader has been told already. */
export function Scratch(): ReactElement | null {
  const { beat } = useStore(useTable().playback);
  const alias = (beat as Scratching | null)?.scratched;
  if (!alias) return null;
  return (
    <div className="scratch" aria-hidden="true">
      <Passport key={beat?.key} alias={alias} isScratching />
    </div>
  );
}

/** What happens to aliases, and the marks that a campaign keeps. */
export const passportNarration: GhostPlugin["events"] = {
  "cover-lost": ({ seat, city, count, cause }, scene) => ({
    text: t(`told.${cause}`, { who: who(scene, seat), city: cityName(scene, city), number: count }),
    mark: EYE_MARK,
    tone: "danger",
    city,
    pauseMs: 1400,
  }),
  "cover-revealed": coverRevealed,
  "alias-burned": ({ seat, name, city }, scene) => ({
    text: t("told.burned", { name: isolated(name), city: cityName(scene, city) }),
    headline: t("burned"),
    mark: <Flame size={14} aria-hidden />,
    tone: "danger",
    city,
    sound: "outbreak",
    pauseMs: 2200,
    apply: (view) => withAlias(view, seat, null),
  }),
  "liability-gained"({ seat, liability }, scene) {
    const { name, effect } = traitText(liability);
    const text = t("told.gained", { who: who(scene, seat), name, effect });
    return {
      text,
      mark: <TriangleAlert size={14} aria-hidden />,
      tone: "danger",
      pauseMs: scene.view.campaign ? undefined : 1800,
    };
  },
  "surveillance-skipped": ({ seat }, scene) => ({
    text: t("told.unseen", { who: who(scene, seat) }),
    mark: <EyeOff size={14} aria-hidden />,
    tone: "good",
    sound: "shield",
    pauseMs: 1200,
  }),
  "alias-created": ({ seat, alias }, scene) => ({
    text: t("told.created", { who: who(scene, seat), name: isolated(alias.name) }),
    mark: PASSPORT_MARK,
  }),
  "alias-assumed": ({ seat, name }, scene) => ({
    text: t(name === null ? "told.temporary" : "told.assumed", {
      who: who(scene, seat),
      name: isolated(name ?? ""),
    }),
    mark: PASSPORT_MARK,
  }),
  "budget-granted": ({ units }) => ({ text: t("told.granted", { count: units }), tone: "good" }),
  "asset-bought": ({ name, asset }) => ({
    text: t("told.bought", { name: isolated(name), asset: traitText(asset).name }),
    tone: "good",
  }),
  "safehouse-marked": ({ city }, scene) => ({
    text: t("told.marked", { city: cityName(scene, city) }),
    mark: <Inline size={15}>{SAFEHOUSE}</Inline>,
    tone: "good",
    city,
    pauseMs: 1200,
    quiet: true,
  }),
  "surveillance-changed": ({ city, by, total }, scene) => ({
    text: t(by > 0 ? "told.watched" : "told.unwatched", { city: cityName(scene, city), total }),
    mark: EYE_MARK,
    tone: by > 0 ? "danger" : "good",
    city,
    sound: "stamp",
    pauseMs: 1400,
    apply: (view) => ({ ...view, surveillance: withCount(view.surveillance, city, total) }),
  }),
};
