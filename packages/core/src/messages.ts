/**
 * Text by key, with `{placeholders}`. A list fills `{name}` as "1, 2, and 3", and `{name|or}` as "1, 2, or 3".
 * Given a `count`, a key such as `left.one` is preferred to `left`: the ending is the count's plural category in that
 * language.
 */
export type Messages = Record<string, string>;

export type Details = Record<string, string | number | (string | number)[]>;

export type Translate = (key: string, details?: Details) => string;

/** Making a formatter takes far longer than using one. */
const listFormats: Record<string, Intl.ListFormat> = {};

export const listFormat = (language: string, or?: string): Intl.ListFormat =>
  (listFormats[language + or] ??= new Intl.ListFormat(language, { type: or ? 'disjunction' : 'conjunction' }));

export const fill = (template: string, details: Details, language = 'en'): string =>
  template.replace(/\{(\w+)(\|or)?\}/g, (whole, name: string, or?: string) => {
    const detail = details[name] ?? whole;
    return Array.isArray(detail) ? listFormat(language, or).format(detail.map(String)) : `${detail}`;
  });

/** Messages and their language. A key such as `yaoku:rules` is for that puzzle alone. */
export type Catalogue = [language: string, messages: Messages];

const pluralRules: Record<string, Intl.PluralRules> = {};

/**
 * A message and its language, from the first catalogue that has it. A count's wording comes from that same catalogue,
 * so that one language's plural never follows another's rule.
 */
export function lookUp(
  catalogues: Catalogue[],
  puzzle: string,
  key: string,
  details: Details = {},
): [text: string, language: string] | undefined {
  for (const [language, messages] of catalogues) {
    const plural =
      'count' in details && (pluralRules[language] ??= new Intl.PluralRules(language)).select(+details.count);
    const find = (name: string): string | undefined => messages[`${name}.${plural}`] ?? messages[name];
    const template = find(`${puzzle}:${key}`) ?? find(key);
    if (template !== undefined) return [fill(template, details, language), language];
  }
}

/** Speaks from one catalogue alone. */
export const translator =
  (messages: Messages, language = 'en'): Translate =>
  (key, details) =>
    lookUp([[language, messages]], '', key, details)?.[0] ?? key;
