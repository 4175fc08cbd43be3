// The reader's languages, the chosen one first. Each piece of code shows the first that it comes in,
// so choosing a language that a piece lacks leaves that piece as it was.
// src/site/Head.astro puts the stored list on the root element before anything is drawn.
export const LANGUAGE_NAMES = {
  ts: 'TypeScript',
  js: 'JavaScript',
  py: 'Python',
  cpp: 'C++',
  java: 'Java',
};

/** Also the extension of the language's files. */
export type CodeLanguage = keyof typeof LANGUAGE_NAMES;

export const LISTING_LANGUAGES = ['ts', 'py', 'cpp', 'java'] as const;
export type ListingLanguage = (typeof LISTING_LANGUAGES)[number];

export const LANGUAGES_KEY = 'stone-games:languages';
export const LANGUAGE_EVENT = 'stone-games:language';

function preferences(): string[] {
  return document.documentElement.dataset.languages?.match(/\S+/g) ?? [];
}

/** The language to show, of those that a piece of code comes in. The first is the default. */
export function languageAmong<Offered extends CodeLanguage>(offered: readonly Offered[]): Offered {
  const isOffered = (language: string): language is Offered =>
    offered.includes(language as Offered);
  return preferences().find(isOffered) ?? offered[0];
}

/** Where the reader's own language is not on offer, what they pick only stands in for it. */
export function chooseLanguage(language: CodeLanguage, offered: readonly CodeLanguage[]): void {
  const own = languageAmong(LISTING_LANGUAGES);
  const order = preferences().filter((other) => other !== language);
  order.splice(offered.includes(own) ? 0 : order.indexOf(own) + 1, 0, language);
  document.documentElement.dataset.languages = order.join(' ');
  try {
    localStorage.setItem(LANGUAGES_KEY, order.join(' '));
  } catch {
    // With storage blocked or full, the choice is kept until the page closes.
  }
  dispatchEvent(new Event(LANGUAGE_EVENT));
}
