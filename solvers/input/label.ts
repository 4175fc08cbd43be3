// What may stand around a list: a title, a header or a name before it, and LeetCode's output after.
import { excerpt, InputError } from './check.ts';
import { cellsOf, wrongShape } from './shape.ts';

const MAX_HEADING_LINES = 20;

const BLANK = /^[,;"'`\s]*$/;
const COMMENT = /^(?:# |\/\/|```|sep=.$)/;
const WORDS = /^[,;"'\s]*[\p{L}_#]/u;
/** A number that follows a separator or an opening is data, unlike the 1 of "Pile 1". */
const HOLDS_DATA = /(?:[=:,;\t[{(]|\d )\s?"?[+-]?\d/;
/** What programs and people write for a missing number, and a 1 or 0 mistyped as a letter. */
const MISSING_VALUE =
  /^"?(?:nan|null|none|nil|undefined|tbd|#?n\/?a|#.+[!?]|inf(?:inity)?|[lio]\d+)"?[,;]*$/i;
const COLUMN = /^"?[+-]?[\d.]+"?[,;]*$/;
/** Only for where the shape fits both a label and a word typed among the numbers. */
const LIST_WORD = /pile|stone|heap|num|value|row|list|input|=$/i;

/** `piles =`, `Input: int piles[5] =`, `"piles":`, and so on. */
const NAME = /^["']?[\p{L}_](?:[^\n=,;\d]|(?<=[\w[])\d){0,80}[=:]\s?/u;
const FIRST_CELL = /^"?\p{L}[\p{L} _()]{1,40}"?[,;\t] ?/u;

/** An example copied from LeetCode goes on to its output and explanation. */
export function withoutOutput(text: string): string {
  const output = /(?<=[\d\]]\s*)Output\b/i.exec(text);
  if (output && /\bInput:|\bExample \d/i.test(text.slice(output.index))) {
    wrongShape('several examples');
  }
  return text.slice(0, output?.index).replace(/^Example \d+:/i, '');
}

function isHeading(line: string): boolean {
  if (BLANK.test(line) || COMMENT.test(line)) return true;
  return WORDS.test(line) && !HOLDS_DATA.test(line) && !MISSING_VALUE.test(line);
}

/** The last line of words above the numbers, and what follows. Any lines above it are a title. */
export function splitHeader(text: string): { header: string; body: string } {
  const lines = text.split('\n', MAX_HEADING_LINES);
  const firstData = lines.findIndex((line) => !isHeading(line));
  const above = lines.slice(0, Math.max(firstData, 0)).filter((line) => !COMMENT.test(line));
  const [last = '', before = ''] = [above.at(-1), above.at(-2)];
  // "about 2" is an item, where "Day 2" is a header.
  const isItem = /^\p{Ll}+ \d+$/u.test(last) && !LIST_WORD.test(last);
  if (firstData <= 0 || (isItem && BLANK.test(before))) return { header: '', body: text };
  const width = cellsOf(lines[firstData]).length;
  const mayBeData = width > 1 || (COLUMN.test(lines[firstData]) && !LIST_WORD.test(last));
  if (
    mayBeData &&
    [before, last].every((line) => !BLANK.test(line) && cellsOf(line).length === width)
  ) {
    const fix = 'If it is the header, leave a blank line under the title.';
    throw new InputError(`${excerpt(last)}, under the header, is not a number. ${fix}`);
  }
  const header = above.findLast((line) => !BLANK.test(line)) ?? '';
  return { header, body: text.slice(lines.slice(0, firstData).join('\n').length + 1) };
}

/** Drops nothing that could be one of the numbers: that stays, to be refused by name. */
export function withoutLabel(text: string): string {
  const { body } = splitHeader(withoutOutput(text).trim());
  const property = /^\{\s*"[^"]{1,80}":\s*(\[[^\]]*\])\s*\}$/.exec(body);
  if (property) return property[1];
  const cell = FIRST_CELL.exec(body)?.[0] ?? '';
  // A spreadsheet puts no space after its commas.
  const isLabel = LIST_WORD.test(cell) || (!cell.endsWith(' ') && isHeading(cell.trim()));
  const label = NAME.exec(body)?.[0] ?? (isLabel ? cell : '');
  const list = body.slice(label.length).trim();
  if (/[=:]/.test(label) && /^\d+\n[^]*\d/.test(list)) {
    wrongShape(`a first line, ${excerpt(body.split('\n', 1)[0])}, that may be a count`);
  }
  return list;
}
