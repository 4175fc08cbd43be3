// A listing with a mistake edited into it, and the lines in which the two differ.
import escapeRegExp from 'lodash/escapeRegExp.js';
import type { Changes } from '../../solvers/core/wrong-line.ts';

/** A line as pieces of text, in which every second piece is a changed one. */
export type MarkedLine = string[];

export interface WrongListing {
  source: string;
  /** Only the lines that differ, without their indent in the file. */
  right: MarkedLine[];
  wrong: MarkedLine[];
}

/** Surrounds a change while a line is being edited. No listing holds it. */
const MARK = '\0';

/** Each of the right texts lies within one line. A wrong one may add lines, at that line's indent. */
export function wrongListing(source: string, path: string, changes: Changes): WrongListing {
  const texts = Object.keys(changes);
  const lines = source.split('\n');
  const missing = texts.find((text) => !lines.some((line) => line.includes(text)));
  if (missing !== undefined) throw new Error(`No line of ${path} holds "${missing}".`);

  const anyText = new RegExp(texts.map(escapeRegExp).join('|'), 'g');
  const marked = (text: string): string =>
    MARK + text.replaceAll('\n', `${MARK}\n${MARK}`) + MARK;
  const listing: WrongListing = { source: '', right: [], wrong: [] };
  for (const line of lines) {
    const code = line.trimStart();
    const indent = line.slice(0, line.length - code.length);
    const edited = code.replace(anyText, (text) => marked(changes[text])).split('\n');
    listing.source += edited.map((part) => `${indent}${part.replaceAll(MARK, '')}\n`).join('');
    if (edited[0] === code) continue;
    listing.right.push(code.replace(anyText, marked).split(MARK));
    listing.wrong.push(...edited.map((part) => part.split(MARK)));
  }
  return listing;
}
