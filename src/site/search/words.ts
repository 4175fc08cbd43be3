// Compares a query with the site's words, and cuts excerpts from them.
import { isOneTypoApart } from '../../../solvers/core/typo.ts';

export type Excerpt = { text: string; isMatch?: boolean }[];

const ENDING = /(?<=\p{L}{3})(ations?|ions?|ive|ing|ies|ly|ed|es|[esy])$/u;
const QUESTION = /^(what(['’]s| is| are| does)|define|definition of)( an?| the)? | mean\W*$/gi;
const SENTENCE_END = /[.?!]["”’)]*$|\S…$/;
const SHORTEST_PART_OF_A_TERM = 3;
/** A shorter sentence, such as "That is a bitmask", needs the one before it. */
const FEWEST_WORDS = 7;
const MOST_TERMS = 3;
/** A shorter word is one typo away from too many others. */
const SHORTEST_MISTYPED = 5;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function stemsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.replace(ENDING, ''));
}

/** A query without the question round it, and spelled as the site spells. */
export function topicOf(query: string): string {
  return query.replace(QUESTION, '').replace(/(?<=memo|amort|optim)is/gi, 'iz');
}

/**
 * Whether each word of the query is among those that Pagefind matched. Given a word that it does
 * not know, Pagefind drops letters from the end until it does, so "zzzz" matches the variable z.
 */
export function coversQuery(matched: readonly string[], query: string): boolean {
  // Joined, so that "topdown" is in "top-down".
  const words = matched.map((word) => wordsOf(word).join(''));
  const stems = stemsOf(query);
  return stems.length > 0 && stems.every((stem) => words.some((word) => word.includes(stem)));
}

/** The terms that a query names or begins to name, the closest first. */
export function termsNamed<Term extends { name: string }>(
  query: string,
  terms: readonly Term[],
): Term[] {
  const stems = stemsOf(query);
  if (stems.every(({ length }) => length < SHORTEST_PART_OF_A_TERM)) return [];
  const fits = ({ name }: Term): boolean =>
    stems.every((stem) => wordsOf(name).some((word) => word.startsWith(stem))) ||
    wordsOf(name).join('') === wordsOf(query).join('');
  return terms
    .filter(fits)
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, MOST_TERMS);
}

/** The terms whose name, or one word of it, is one typo away from the query. */
export function termsMistyped<Term extends { name: string }>(
  query: string,
  terms: readonly Term[],
): Term[] {
  const typed = wordsOf(query).join('');
  if (typed.length < SHORTEST_MISTYPED) return [];
  const fits = ({ name }: Term): boolean =>
    [wordsOf(name).join(''), ...wordsOf(name)].some(
      (word) => Math.abs(word.length - typed.length) <= 1 && isOneTypoApart(typed, word),
    );
  return terms.filter(fits).slice(0, MOST_TERMS);
}

/**
 * The whole sentence that has the most different matches. Sentences start at `from`, and a match
 * before that, in the heading, stands for the first of them.
 */
export function bestSentence(
  words: readonly string[],
  matches: readonly number[],
  from: number,
): Excerpt {
  function sentenceAt(match: number): Excerpt {
    let start = Math.max(match, from);
    let end = start;
    while (end < words.length && !SENTENCE_END.test(words[end])) end++;
    const isGoodStart = (): boolean =>
      SENTENCE_END.test(words[start - 1]) && end - start + 1 >= FEWEST_WORDS;
    while (start > from && !isGoodStart()) start--;
    return words
      .slice(start, end + 1)
      .map((text, offset) => ({ text, isMatch: matches.includes(start + offset) }));
  }

  const score = (sentence: Excerpt): number =>
    new Set(sentence.flatMap(({ text, isMatch }) => (isMatch ? stemsOf(text) : []))).size;
  return matches.map(sentenceAt).sort((a, b) => score(b) - score(a))[0] ?? sentenceAt(from);
}
