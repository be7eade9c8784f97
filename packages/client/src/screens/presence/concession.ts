import { SERVER } from "@feverline/rules/engine/vocabulary";
import type { MatchState } from "../../connection/match.ts";
import { t } from "./messages.ts";

type Game = Pick<MatchState, "engine" | "view">;

/** What conceding now would come to, in the rules' words. */
export function concessionResult({ engine, view }: Game): string {
  const command = { do: "concede" } as const;
  const preview = engine.preview(view, SERVER, command);
  if (!preview) return engine.check(view, SERVER, command)?.message ?? "";
  return [...preview.warnings.map(({ message }) => message), ...preview.outcomes].join(" ");
}

export function concessionWarning(game: Game): string {
  const lasting = game.view.campaign ? [t("concede.marks")] : [];
  return [t("concede.warning"), concessionResult(game), ...lasting].join(" ");
}
