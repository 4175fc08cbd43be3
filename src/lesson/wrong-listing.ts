// A listing with a mistake patched into it, and the lines in which the two differ.
import type { Mistake } from '../../solvers/core/mistake.ts';
import { changesIn, indentOf, patched, type Changes } from '../../solvers/core/patch.ts';
import { solverSource } from '../catalog/sources.ts';
import { LISTING_LANGUAGES, type ListingLanguage } from '../languages/index.ts';

/** A line as pieces of text, in which every second piece is a changed one. */
export type SplitLine = string[];

export interface WrongListing {
  source: string;
  /** Only the lines that differ, with a gap where others are left out. */
  right: SplitLine[];
  wrong: SplitLine[];
}

/** Surrounds a change while a listing is being patched. No listing holds it. */
const EDGE = '\0';
const GAP = '…';

function excerpt(listing: string, changes: Changes, side: 'right' | 'wrong'): SplitLine[] {
  const lines = patched(listing, changes, (right, wrong) => {
    if (right === wrong) return EDGE + EDGE + right;
    return { right, wrong }[side].replace(/^( *)(.*)$/gm, `$1${EDGE}$2${EDGE}`);
  }).split('\n');
  const shown = lines.flatMap((line, at) => (line.includes(EDGE) ? [at] : []));
  const margin = Math.min(...shown.map((at) => indentOf(lines[at])));
  return shown.flatMap((at, index) => {
    const pieces = lines[at]
      .slice(margin)
      .replace(EDGE + EDGE, '')
      .split(EDGE);
    return index === 0 || shown[index - 1] === at - 1 ? [pieces] : [[GAP], pieces];
  });
}

export function compareListings(listing: string, changes: Changes): WrongListing {
  return {
    source: patched(listing, changes),
    right: excerpt(listing, changes, 'right'),
    wrong: excerpt(listing, changes, 'wrong'),
  };
}

export function languagesOf({ patch }: Mistake): ListingLanguage[] {
  return LISTING_LANGUAGES.filter((language) => changesIn(patch, language));
}

export function wrongListing(
  slug: string,
  mistake: Mistake,
  language: ListingLanguage,
): WrongListing {
  const changes = changesIn(mistake.patch, language);
  if (!changes) throw new Error(`${slug}: "${mistake.id}" cannot be made in ${language}.`);
  return compareListings(solverSource(`${slug}/${mistake.approach}.${language}`), changes);
}
