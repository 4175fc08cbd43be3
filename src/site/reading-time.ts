const WORDS_A_MINUTE = 200;

/** Tags that hold a reader up for about a minute: something to play, answer or read closely. */
const STOPS =
  /<(Play|Puzzles|Checkpoint|Listing|Solver|Worked|Mistakes|Snippet|EveryGame|EveryTerm)\b/g;

/** Minutes to go through a lesson, from its MDX, leaving folds shut and the practice undone. */
export function readingMinutes(mdx: string): number {
  const shown = mdx
    .replace(/^(import|export) [^]*?(\n\n|(?![^]))/gm, '')
    .replace(/<(details|More|Practice|Choice)\b[^]*?<\/\1>/g, '');
  // Expressions go first, since one may hold a ">" that would end its tag.
  const prose = shown.replace(/\{[^{}]*\}/g, '0').replace(/<[^<>]*>/g, ' ');
  const words = prose.match(/\S*\w\S*/g)?.length ?? 0;
  return Math.ceil(words / WORDS_A_MINUTE) + (shown.match(STOPS)?.length ?? 0);
}
