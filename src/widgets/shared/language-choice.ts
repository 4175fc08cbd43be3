// The reader's languages, the chosen one first. Each piece of code shows the first that it comes in,
// so choosing a language that a piece lacks leaves that piece as it was.
// src/site/Head.astro puts the stored list on the root element before anything is drawn.
import { LISTING_LANGUAGES, type LanguageId } from '../../languages/index.ts';

export const LANGUAGES_KEY = 'stone-games:languages';
export const LANGUAGE_EVENT = 'stone-games:language';

function preferences(): string[] {
  return document.documentElement.dataset.languages?.match(/\S+/g) ?? [];
}

/** The language to show, of those that a piece of code comes in. The first is the default. */
export function languageAmong<Offered extends LanguageId>(offered: readonly Offered[]): Offered {
  const isOffered = (language: string): language is Offered =>
    offered.includes(language as Offered);
  return preferences().find(isOffered) ?? offered[0];
}

/** Where the reader's own language is not on offer, what they pick only stands in for it. */
export function chooseLanguage(language: LanguageId, offered: readonly LanguageId[]): void {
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
