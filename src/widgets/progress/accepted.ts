// Whether accepted code is the reader's own work.
import type { Draft } from '../editor/draft.ts';
import { markDone } from './marks.ts';

/** Anyone might write a solution this short just as the lesson does. */
const INEVITABLE_LENGTH = 120;
const COMMENTS_AND_LAYOUT = /\/\*[^]*?\*\/|\/\/ .*|#.*|\bexport\b|[\s;]/g;

function bare(code: string): string {
  return code.replace(COMMENTS_AND_LAYOUT, '');
}

export function listingsInPage(): string[] {
  return [...document.querySelectorAll('pre > code')].map((code) => code.textContent);
}

function isCopied(source: string, listings: readonly string[]): boolean {
  const code = bare(source);
  return code.length > INEVITABLE_LENGTH && listings.some((listing) => bare(listing) === code);
}

/** Keeps accepted code and marks its task. Gives the reason where a task is not marked. */
export function recordAccepted(
  draft: Draft,
  source: string,
  listings: readonly string[],
): string | undefined {
  const task = draft.editorId.replace(/-\w+$/, '');
  const [kind] = task.split('-');
  if (kind !== 'practice' && kind !== 'bug') return undefined;
  if (draft.link !== undefined && bare(source) === bare(draft.link)) {
    return 'This code came from a link, so it does not count towards your progress.';
  }
  // Once its bug is fixed, the code may be the same as the listing.
  if (kind === 'practice' && isCopied(source, listings)) {
    return 'This is the page’s own solution, so it does not count towards your progress.';
  }
  draft.keepAccepted(source);
  markDone(task);
  return undefined;
}
