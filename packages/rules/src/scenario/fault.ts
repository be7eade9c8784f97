import { undisguise } from "./disguise.ts";

/** A fault of a scenario file. Its message starts with the dotted path of the fault inside the file. */
export class ScenarioFault extends Error {
  constructor(path: string, cause: string) {
    super(undisguise(path === "" ? cause : `${path}: ${cause}`));
    this.name = "ScenarioFault";
  }
}

const MAX_QUOTED_LENGTH = 60;

/** A value from the file, fit for a message of one line. */
export function quote(value: unknown): string {
  const text = JSON.stringify(undisguise(value)) ?? "nothing";
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}
