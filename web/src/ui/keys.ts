// Keyboard shortcuts. A key presses the visible button that names it in `aria-keyshortcuts`.

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">;

/**
 * A key as `aria-keyshortcuts` writes it, such as "Control+Shift+Z". Digits go by their place on
 * the keyboard, as a French one needs Shift for them; so do the letters of other alphabets.
 */
export function shortcutName({ key, code, ctrlKey, metaKey, shiftKey }: KeyPress): string {
  const isForeignLetter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && /^Key/.test(code);
  const plain = isForeignLetter || /^Digit[1-5]$/.test(code) ? code.slice(-1) : key;
  const isLetter = /^[a-z]$/i.test(plain);
  const parts = [
    (ctrlKey || metaKey) && "Control",
    isLetter && shiftKey && "Shift",
    isLetter ? plain.toUpperCase() : plain,
  ];
  return parts.filter(Boolean).join("+");
}

/** Whether the key is for the field that has the focus: any for text, and arrows for a choice. */
export function isForField(event: KeyboardEvent): boolean {
  const field = event.target as Element;
  const choices = "select, [type=radio], [type=checkbox], [type=range]";
  if (field.matches(choices)) return event.key.length > 1 || event.key === " ";
  return field.matches("input, textarea");
}

export function pressShortcut(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented) return;
  const name = shortcutName(event);
  if (isForField(event) && name !== "Control+S") return;
  // A letter would otherwise choose the option that starts with it.
  if (event.target instanceof HTMLSelectElement && name.length === 1) event.preventDefault();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const buttons = scope.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(name)}"]`);
  const button = [...buttons].find((each) => each.getClientRects().length);
  if (!button) return;
  event.preventDefault();
  button.click();
}
