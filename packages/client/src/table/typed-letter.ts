/**
 * The Latin letter on the key that was pressed, wherever the layout puts it. With Option on a Mac, or in another
 * alphabet, `key` is some other character, and only `keyCode` still follows the layout.
 */
export function typedLetter({ key, keyCode }: Pick<KeyboardEvent, "key" | "keyCode">): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const capital = String.fromCharCode(keyCode);
  return /[A-Z]/.test(capital) ? capital.toLowerCase() : "";
}
