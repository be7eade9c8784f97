import { addToCast, type Character, type CharacterText } from "../../../ui/art/cast.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";

/** Someone who joins later has a file of their own, which stays sealed until they do (C5). The story names them. */
export function newcomer(
  id: string,
  words: Record<Exclude<keyof CharacterText, "name">, string>,
  appearances: Omit<Character, keyof CharacterText>,
): YearPlugin {
  const t = catalogue(`character-${id}`, words);
  const text = { role: t("role"), name: t("role"), background: t("background"), ability: t("ability") };
  addToCast({ characters: { [id]: { ...text, ...appearances } } });
  return {};
}
