// A listing with a mistake edited into it, and the lines in which the two differ.
import escapeRegExp from 'lodash/escapeRegExp.js';
import type { Changes } from '../../solvers/core/wrong-line.ts';
import { indentOf } from './slice.ts';

/** A line as pieces of text, in which every second piece is a changed one. */
export type MarkedLine = string[];

export interface WrongListing {
  source: string;
  /** Only the lines that differ, with a mark where others are left out. */
  right: MarkedLine[];
  wrong: MarkedLine[];
}

/** Surrounds a change while a line is being edited. No listing holds it. */
const MARK = '\0';
const GAP = '…';

function marked(text: string): string {
  return text
    .split('\n')
    .map((line) => MARK + line + MARK)
    .join('\n');
}

/**
 * Each of the right texts lies within one line. A wrong one may add lines, at that line's indent.
 * A text that is changed to itself only brings its line into view.
 */
export function wrongListing(source: string, path: string, changes: Changes): WrongListing {
  const texts = Object.keys(changes);
  const lines = source.split('\n');
  const missing = texts.find((text) => !lines.some((line) => line.includes(text)));
  if (missing !== undefined) throw new Error(`No line of ${path} holds "${missing}".`);

  const anyText = new RegExp(texts.map(escapeRegExp).join('|'), 'g');
  const isShown = (line: string): boolean => texts.some((text) => line.includes(text));
  const margin = Math.min(...lines.filter(isShown).map((line) => indentOf(line)));

  function edit(line: string, wording: (text: string) => string): string {
    return line
      .replace(anyText, (text) => (changes[text] === text ? text : marked(wording(text))))
      .replaceAll('\n', `\n${' '.repeat(indentOf(line))}`);
  }

  function excerpt(edited: string[]): MarkedLine[] {
    const first = lines.findIndex(isShown);
    return lines.flatMap((line, index) => {
      if (!isShown(line)) return [];
      const parts = edited[index].split('\n').map((part) => part.slice(margin).split(MARK));
      return index === first || isShown(lines[index - 1]) ? parts : [[GAP], ...parts];
    });
  }

  const wrong = lines.map((line) => edit(line, (text) => changes[text]));
  return {
    source: wrong.join('\n').replaceAll(MARK, ''),
    right: excerpt(lines.map((line) => edit(line, (text) => text))),
    wrong: excerpt(wrong),
  };
}
