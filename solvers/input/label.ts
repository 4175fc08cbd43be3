// What may stand round a list: a title, a header or a name before it, and LeetCode's output after.
import { excerpt, InputError } from './check.ts';
import { wrongShape } from './shape.ts';

const MAX_HEADING_LINES = 20;

const BLANK = /^[,;"'`\s]*$/;
const COMMENT = /^(?:# |\/\/|```|sep=.$)/;
const WORDS = /^[,;"'\s]*[\p{L}_#]/u;
/** A number that follows a separator or an opening is data, unlike the 1 of "Pile 1". */
const HOLDS_DATA = /(?:[=:,;\t[{(]|\d )\s?"?[+-]?\d/;
/** What programs and people write for a missing number, and a 1 or 0 mistyped as a letter. */
const MISSING_VALUE =
  /^"?(?:nan|null|none|nil|undefined|tbd|#?n\/?a|#.+[!?]|inf(?:inity)?|[lio]\d+)"?[,;]*$/i;
const LIST_WORD = /pile|stone|heap|num|value|row|list|input|=$/i;

/** `piles =`, `Input: int piles[5] =`, `"piles":`, and so on. */
const NAME = /^["']?[\p{L}_](?:[^\n=,;\d]|(?<=[\w[])\d){0,80}[=:]\s?/u;
const FIRST_CELL = /^"?\p{L}[\p{L} _]{0,40}"?(?:[,;\t] ?)/u;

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

/** A title ends at a blank line, or at a header that says what the numbers are. */
function withoutHeadings(text: string): string {
  const lines = text.split('\n', MAX_HEADING_LINES);
  const firstData = lines.findIndex((line) => !isHeading(line));
  if (firstData <= 0) return text;
  const headings = lines.slice(0, firstData);
  const lastBlank = headings.findLastIndex((line) => BLANK.test(line));
  const [header, ...under] = headings.slice(lastBlank + 1).filter((line) => !COMMENT.test(line));
  if (header && !LIST_WORD.test(under.at(-1) ?? header)) {
    if (under.length > 0) {
      throw new InputError(`${excerpt(under[0])}, under the header, is not a number.`);
    }
    if (/ \d/.test(header)) return text;
  }
  return text.slice(headings.join('\n').length + 1);
}

/** Drops nothing that could be one of the numbers: that stays, to be refused by name. */
export function withoutLabel(text: string): string {
  const body = withoutHeadings(withoutOutput(text).trim());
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
