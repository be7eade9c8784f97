import type { Person } from "@feverline/protocol/basics";
import unhomoglyph from "unhomoglyph";

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{White_Space}]/gu;

/** Case is folded both before and after, since "SAM" is like "Sam", and "Ian" is like "lan". */
function likenessesOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(UNSEEN, "");
  return [unhomoglyph(plain.toLowerCase()), unhomoglyph(unhomoglyph(plain).toLowerCase())];
}

/**
 * Gives what each person is called in one group. The first of a name keeps it, and a later one that looks the
 * same gets a number: "Sam (2)".
 */
export function namesAmong(people: readonly Person[]): <P extends Person>(person: P) => P {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  for (const { id, name } of people) {
    if (names.has(id)) continue;
    let chosen = name;
    while (likenessesOf(chosen).some((likeness) => taken.has(likeness))) {
      const number = (lastNumbers.get(name) ?? 1) + 1;
      lastNumbers.set(name, number);
      chosen = `${name} (${number})`;
    }
    for (const likeness of likenessesOf(chosen)) taken.add(likeness);
    names.set(id, chosen);
  }
  return (person) => ({ ...person, name: names.get(person.id) ?? person.name });
}

/** A member as their group knows them, and anyone else as they are. */
export function asKnownTo({ members }: { members: readonly Person[] }, person: Person): Person {
  return { id: person.id, name: (members.find(({ id }) => id === person.id) ?? person).name };
}
