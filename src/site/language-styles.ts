// Selectors cannot compare two attributes, so each language needs rules of its own.
import { LANGUAGE_IDS, LISTING_LANGUAGES, type LanguageId } from '../languages/index.ts';

const eachOf = (ids: readonly LanguageId[], selector: (id: LanguageId) => string): string =>
  ids.map(selector).join();

const [DEFAULT] = LISTING_LANGUAGES;
const WITHOUT_LISTINGS = LANGUAGE_IDS.filter((id) => !LISTING_LANGUAGES.some((has) => has === id));

/** The reader's list starts with it, or with a language that has no listings and then with it. */
function reads(id: LanguageId): string {
  const starts = ['', ...WITHOUT_LISTINGS.map((other) => `${other} `)];
  const chosen = starts.map((start) => `[data-languages^='${start}${id}']`);
  const none = starts.map((start) => `[data-languages='${start.trim()}']`);
  return `:root:is(${id === DEFAULT ? [...chosen, ...none, ':not([data-languages])'] : chosen})`;
}

const shownInTabs = eachOf(
  LANGUAGE_IDS,
  (id) => `language-tabs[data-shown=${id}] [data-for=${id}]`,
);
const readersWords = eachOf(LISTING_LANGUAGES, (id) => `${reads(id)} [data-readers~=${id}]`);
const othersMistakes = eachOf(
  LISTING_LANGUAGES,
  (id) => `.sg-mistakes>li:first-child:has([data-shown=${id}])~li:not([data-in~=${id}])`,
);

export const languageStyles =
  `${shownInTabs}{display:block;&[role=tab]{border-color:var(--sg-accent);color:var(--sg-text)}}` +
  `[data-readers]{display:none}${readersWords}{display:inline}${othersMistakes}{display:none}`;
