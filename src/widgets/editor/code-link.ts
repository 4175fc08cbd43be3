import { formatNumber } from '../../../solvers/core/format.ts';
import { readRow } from '../../../solvers/input/parse.ts';
import { linkTo, parseLink } from '../shared/link.ts';
import type { Exercise } from './exercise.ts';

const LONGEST_LINKED_ROW = 1000;

/** Throws if the input cannot go in a link, which would otherwise open on another one. */
export function codeLink({ id, problem }: Exercise, code: string, typedInput: string): string {
  const row = readRow(problem, typedInput);
  if (row.length > LONGEST_LINKED_ROW) {
    throw new Error(`A link holds up to ${formatNumber(LONGEST_LINKED_ROW)} numbers.`);
  }
  return linkTo(id, { row: row.join(), code });
}

/** Left in the address, a link to this editor would put its code back at a reload. */
export function dropLinkFromAddress(editorId: string): void {
  const link = parseLink(location.hash);
  if (typeof link === 'object' && link.widgetId === editorId) {
    history.replaceState(null, '', location.pathname + location.search);
  }
}
