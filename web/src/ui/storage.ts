// What the browser keeps between visits. It may refuse, or hold something that is not ours.

const PREFIX = "hexsolve/";

/** What the browser refused to keep. It lasts as long as the page, which works as usual. */
const refused = new Map<string, string>();
let reportRefusal = () => {};

export function onRefusal(report: () => void): void {
  reportRefusal = report;
  // Find out now, before there is any work to lose.
  remember("probe", 0);
  forget("probe");
}

/** What is stored under a key, if it is there and `isValid`. */
export function recall<T>(key: string, isValid: (value: unknown) => value is T): T | undefined {
  try {
    const value: unknown = JSON.parse(refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Store a value, and say whether the browser kept it. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
    reportRefusal();
  }
  return !refused.has(key);
}

export function forget(key: string): void {
  refused.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // A browser that refuses storage holds nothing to remove.
  }
}

export function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...refused.keys()])];
  } catch {
    return [...refused.keys()];
  }
}

/** Call `listener` whenever another tab may have stored something. Returns how to stop. */
export function onOtherTab(listener: () => void): () => void {
  // A tab that was asleep is told of no change, so it looks again when it comes back.
  const events = ["storage", "focus", "pageshow"];
  for (const event of events) addEventListener(event, listener);
  return () => events.forEach((event) => removeEventListener(event, listener));
}
