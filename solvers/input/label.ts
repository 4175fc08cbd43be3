// What may stand around a list: a title, a header or a name before it, and LeetCode's output after.
import { excerpt, InputError } from './check.ts';
import { BLANK, cellsOf, widthOf, wrongShape } from './shape.ts';

const MAX_HEADING_LINES = 20;

const COMMENT = /^(?:# |\/\/|```|sep=.$)/;
/** Letters that were not saved as UTF-8 arrive as \ufffd. */
const WORDS = /^[,;"'\s]*(?:\ufffd*[\p{L}_#]|\ufffd{2}\D*$)/u;
/** A number that follows a separator or an opening is data, unlike the 1 of "Pile 1". */
const HOLDS_DATA = /(?:[=:,;\t[{(]|\d )\s?"?[+-]?\d/;
/** What programs and people write for a missing number, and a 1 or 0 mistyped as a letter. */
const MISSING_VALUE =
  /^"?(?:nan|null|none|nil|undefined|tbd|#?n\/?a|#.+[!?]|inf(?:inity)?|[lio]\d+)"?[,;]*$/i;
/** Only for where the shape fits both a label and a word typed among the numbers. */
const LIST_WORD = /pile|stone|heap|num|value|row|list|input|=$/i;

/** `piles =`, `Input: int piles[5] =`, `"piles":`, and so on. */
const NAME = /^["']?[\p{L}_](?:[^\n=,;\d]|(?<=[\w[])\d){0,80}[=:]\s?/u;
const FIRST_CELL = /^"?\p{L}[\p{L} _()]{0,40}"?[,;\t] ?/u;

/** An example copied from LeetCode goes on to its output and explanation. */
export function withoutOutput(text: string): string {
  const output = /(?<=[\d\]]\s*)Output\b/i.exec(text);
  if (output && /\bInput:|\bExample \d/i.test(text.slice(output.index))) {
    wrongShape('several examples');
  }
  return text.slice(0, output?.index).replace(/^Example \d+:\s*|\s+$/gi, '');
}

function isHeading(line: string): boolean {
  if (BLANK.test(line) || COMMENT.test(line)) return true;
  return WORDS.test(line) && !HOLDS_DATA.test(line) && !MISSING_VALUE.test(line);
}

/** The last line of words above the numbers, and what follows. Any lines above it are a title. */
export function splitHeader(text: string, isHeader: (line: string) => boolean): [string, string] {
  const lines = text.split('\n', MAX_HEADING_LINES);
  const firstData = lines.findIndex((line) => !isHeading(line));
  if (firstData <= 0) return ['', text];
  const upward = lines.filter((line, at) => at < firstData && !COMMENT.test(line)).reverse();
  const fits = (line = ''): boolean => cellsOf(line).length === widthOf(lines[firstData]);
  // Words may stand for numbers if a line that fits is above them, or if they read like "about 2".
  const mayBeData = fits(upward[0]) && (fits(upward[1]) || /^\p{Ll}+ \d+$/u.test(upward[0]));
  const header = upward.find((line) => !BLANK.test(line)) ?? '';
  if (mayBeData && !isHeader(header)) {
    const fix = 'If it is the header, leave a blank line under it.';
    throw new InputError(`${excerpt(header)} is not a number. ${fix}`);
  }
  return [header, text.slice(lines.slice(0, firstData).join('\n').length + 1)];
}

/** Drops nothing that could be one of the numbers: that stays, to be refused by name. */
export function withoutLabel(text: string): string {
  const [, body] = splitHeader(withoutOutput(text), (line) => LIST_WORD.test(line));
  const property = /^\{\s*"[^"]{1,80}":\s*(\[[^\]]*\])\s*\}$/.exec(body);
  if (property) return property[1];
  const cell = FIRST_CELL.exec(body)?.[0] ?? '';
  const label = NAME.exec(body)?.[0] ?? (LIST_WORD.test(cell) ? cell : '');
  const list = body.slice(label.length).trim();
  if (/[=:]/.test(label) && /^\d+\n[^]*\d/.test(list)) {
    wrongShape(`a first line, ${excerpt(body.split('\n', 1)[0])}, that may be a count`);
  }
  return list;
}
