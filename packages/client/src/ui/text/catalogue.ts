import { createInstance } from "i18next";

const LANGUAGE = "en";

const i18n = createInstance();
void i18n.init({
  lng: LANGUAGE,
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows. Values are never searched for placeholders, so a name stays a name.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

type Singular<Key> = Key extends `${infer Stem}_${"zero" | "one" | "other"}` ? Stem : Key;
type Values = Record<string, string | number | readonly string[]>;

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** For keys built from ids that arrive at run time. */
  has(key: string): key is Key;
}

/** The keys of a catalogue that have a `.part` beside them: those with a `.body`, say. */
export type Having<T extends (key: never) => string, Part extends string> = {
  [Id in Parameters<T>[0] & string]: `${Id}.${Part}` extends Parameters<T>[0] ? Id : never;
}[Parameters<T>[0] & string];

/**
 * Registers a feature's messages when its code loads, and returns their typed look-up.
 * Keys are flat; `cards_one` and `cards_other` are asked for as `t("cards", { count })`.
 */
export function catalogue<Messages extends Record<string, string>>(
  feature: string,
  messages: Messages,
): Translator<Singular<keyof Messages & string>> {
  type Key = Singular<keyof Messages & string>;
  i18n.addResourceBundle(LANGUAGE, feature, messages);
  const translate = (key: Key, values: Values = {}): string => {
    const count = typeof values.count === "number" ? values.count : undefined;
    return i18n.t(key as string, { ns: feature, replace: values, count });
  };
  const has = (key: string): key is Key =>
    Object.hasOwn(messages, key) || Object.hasOwn(messages, `${key}_other`);
  return Object.assign(translate, { has });
}
