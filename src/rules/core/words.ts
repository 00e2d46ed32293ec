/** "expert-tool" becomes "Expert tool". */
export const capitalise = (id: string) =>
  id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');

/** "A, B and C". `Intl.ListFormat` takes a slow phone longer to start than a whole tap may. */
export const listed = (names: readonly string[]) =>
  [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(' and ');

/** Joins the parts that are there with a middle dot. */
export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

/** For comparing names as people would: "Hidden " is "hidden". */
export const nameKey = (name: string) => name.normalize('NFKC').trim().toLowerCase();

export const MAX_NAME = 120;

/** Nothing of it can be seen: spaces, or characters of no width. */
export const isBlank = (name: string) => /^[\s\p{C}\p{DI}\u2800]*$/u.test(name);

/** "Wolf 2" is a "Wolf". */
export const stemOf = (name: string) => name.replace(/ \d+$/, '');

/** The name itself if it is free, or else the first free one of "Wolf 2", "Wolf 3"... */
export const numbered = (name: string, taken: readonly string[]) => numbering(taken)(name);

/** For matching and searching names: it also ignores accents, and punctuation of any style. */
export const searchKey = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’‘]/gu, '')
    .replaceAll('&', 'and')
    .replace(/[\s\p{P}−]+/gu, ' ')
    .trim();

/** A reason, standing by itself. */
export const sentence = (reason: string) =>
  reason.charAt(0).toUpperCase() + reason.slice(1).replace(/[^.?]$/, '$&.');

export const uncapitalise = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** The same, for many names in a row: each that it gives is taken from then on. */
export function numbering(taken: readonly string[]): (name: string) => string {
  const names = new Set(taken);
  const counts = new Map<string, number>();
  return (name) => {
    const stem = stemOf(name);
    let count = counts.get(stem) ?? 1;
    let candidate = name;
    while (names.has(candidate)) candidate = `${stem} ${++count}`;
    counts.set(stem, count);
    names.add(candidate);
    return candidate;
  };
}
