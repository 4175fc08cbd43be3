// The one rule of shape: a list is one line, one column, or lines joined by brackets or by commas.
import { formatNumber } from '../core/format.ts';
import { excerpt, InputError } from './check.ts';

const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const ARRAY_TYPE = /^(?:new int ?\[\]|\[\]int|vec!) ?/;
const ARRAY_CALL = /^(?:\w+\.)?array\(([^()]*)\)/;

/** The empty cells with which a spreadsheet pads a line. */
const PADDING = /(?<![,;\s])[,;\s]+$/;
export const BLANK = /^[,;"'`\s]*$/;

export function cellsOf(line: string): string[] {
  return BLANK.test(line) ? [] : line.replace(PADDING, '').split(/[,;\t]/);
}

/** How many words or numbers the line has. */
export function widthOf(line: string): number {
  return line.match(/[^,;\s]+/g)?.length ?? 0;
}

export function wrongShape(found: string): never {
  throw new InputError(
    `One flat list is expected, but this has ${found}. Give one line, one column, or a list in brackets.`,
  );
}

/** The items as one line. Gives nothing if the text does not open with a bracket. */
export function insideBrackets(text: string): string | undefined {
  const list = text.replace(ARRAY_TYPE, '').replace(ARRAY_CALL, '$1');
  const closer = CLOSERS[list[0]];
  if (!closer) return undefined;
  const end = list.indexOf(closer);
  if (end < 0) throw new InputError(`The list has no closing ${closer}. Is its end missing?`);
  const inside = list.slice(1, end).replace(/,\n+/g, ',').replace(/\s+/g, ' ').trim();
  const after = list.slice(end + 1).replace(/^ ?[;,.]? ?(?:(?:#|\/\/).*)?|```/g, '');
  if (/[[{(]/.test(inside + after)) wrongShape('several lists');
  if (after.trim()) wrongShape(`more after its ${closer}: ${excerpt(after.trim())}`);
  return inside.replace(/ ?[,;]$/, '');
}

function isContinued(lines: string[]): boolean {
  const joined = lines.every(
    (line, index) => index === 0 || /[^,;] ?[,;]$/.test(lines[index - 1]) || /^[,;]/.test(line),
  );
  // Rows of a table that end in an empty cell end in a comma too, but are all of one width.
  return joined && new Set(lines.map((line) => line.split(/[,;]/).length)).size > 1;
}

/** The items of text without brackets, as one line. */
export function joinLines(text: string): string {
  const lines = text.split('\n').filter((line) => !BLANK.test(line));
  const unpadded = lines.map((line) => line.replace(PADDING, ''));
  if (lines.length <= 1) return unpadded.join('');
  if (!unpadded.some((line) => /[,;\s]/.test(line))) return unpadded.join(', ');
  if (isContinued(lines)) return lines.join(' ').replace(PADDING, '');
  const more = /^\d+$/.test(unpadded[0])
    ? ', and the first may be a count'
    : ' and several columns';
  wrongShape(`${lines.length === 2 ? 'two' : formatNumber(lines.length)} rows${more}`);
}
