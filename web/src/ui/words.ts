// Sentences in the page's language. The twin of hexsolve/support/phrases.py.
//
// Give each function a whole English sentence as a literal, so that it is found for the catalogues.
// Make no phrase while a module loads: the catalogue has not been read yet.

/** What `page_catalogue` in hexsolve/support/language.py writes. */
export interface Catalogue {
  translations: Record<string, string[]>;
  plural_forms: number[];
}

type Blanks = Record<string, string | number>;

const CONTEXT_END = "\x04";

let translations = new Map<string, string[]>();
let pluralForms: number[] = [];

export function speak(catalogue: Catalogue): void {
  translations = new Map(Object.entries(catalogue.translations));
  pluralForms = catalogue.plural_forms;
}

const filled = (template: string, blanks: Blanks) =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => String(blanks[name]));

export function phrase(english: string, blanks: Blanks = {}): string {
  return filled(translations.get(english)?.[0] ?? english, blanks);
}

/** A phrase whose translation depends on its `context`, as "Play" may be a verb or a tab. */
export function phraseIn(context: string, english: string, blanks: Blanks = {}): string {
  return filled(translations.get(context + CONTEXT_END + english)?.[0] ?? english, blanks);
}

/** A sentence in the form that the language gives to the number `n`, which fills `{n}`. */
export function plural(one: string, many: string, n: number, blanks: Blanks = {}): string {
  const form = pluralForms[n < 200 ? n : 100 + (n % 100)] ?? 0;
  return filled(translations.get(one)?.[form] ?? (n === 1 ? one : many), { ...blanks, n });
}

/** The items as "a", "a and b", or "a, b and c". */
export function listing(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return phrase("{head} and {last}", { head: items.slice(0, -1).join(", "), last: items.at(-1)! });
}
