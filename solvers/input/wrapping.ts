// Drops what surrounds a list in a problem statement, a line of code or a spreadsheet.
// It drops nothing that could be one of the numbers: that stays, to be refused by name.
import { excerpt, InputError } from './check.ts';
import { ambiguous, notFlat, refuseCount, refuseThousands } from './ambiguity.ts';

const MAX_HEADINGS = 20;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

const EMPTY_LINE = /^[,; \t"'`]+(?:\n|$)/gm;
const TEXT_LINE = /^[,; "'`]*(?:[\p{L}_#]|\/\/)/u;
const COMMENT_LINE = /^(?:# |\/\/)/;
/** A first cell that is a missing value or a mistyped number is no heading. */
const FAILED_NUMBER =
  /^"?(?:nan|null|none|nil|undefined|#?n\/?a|#.+[!?]|inf(?:inity)?|[lio]\d+)"?[,;]*$/i;
const LIST_START = /[[{=]\s?[+-]?\d|:\s?[+-]?\d+[,;\s]+[+-]?\d/;
const LONE_NUMBER = /(?<![^\s,;:="'[{(])[+-]?\d+(?:\.\d+)?(?![^\s,;"'\]})])/g;

/** `piles =`, `Input: int piles[5] =`, `"piles":`, and so on. */
const LABEL = /^["']?[\p{L}_][^\n=,;]{0,80}=\s?|^["']?\p{L}[\p{L} _]{0,40}["']?:\s?/u;
const ARRAY_TYPE = /^(?:new int ?\[\]|\[\]int|vec!) ?/;
const QUOTED_CELL = /(?<![^\s,;])(["'])([^"'\n]*)\1(?![^\s,;])/g;

function numbersIn(text: string): number {
  return text.match(LONE_NUMBER)?.length ?? 0;
}

/** An example copied from LeetCode goes on to its output and explanation. */
function withoutOutput(text: string): string {
  const output = /(?<=[\d\]]\s?)Output\b/i.exec(text);
  if (output && /\bInput:|\bExample \d/i.test(text.slice(output.index)))
    notFlat('several examples');
  return text
    .slice(0, output?.index)
    .replace(/^Example \d+:/i, '')
    .trim();
}

function isHeading(line: string): boolean {
  if (line.length > 500 || !TEXT_LINE.test(line) || FAILED_NUMBER.test(line)) return false;
  return COMMENT_LINE.test(line) || (numbersIn(line) <= 2 && !LIST_START.test(line));
}

function withoutHeadings(text: string): string {
  const lines = text.split('\n', MAX_HEADINGS).slice(0, -1);
  const firstData = lines.findIndex((line) => !isHeading(line));
  const headings = firstData < 0 ? lines : lines.slice(0, firstData);
  const last = headings.at(-1);
  if (last === undefined) return text;
  const data = text.slice(headings.join('\n').length + 1);
  if (COMMENT_LINE.test(last)) return data;
  // A title may hold a year, but the line above the numbers may be a row with a slip in it.
  if (numbersIn(last) > 0) return `${last}\n${data}`;
  const severalNames = /[^\s,;] ?[,;\t]\s?[^\s,;]/.test(last);
  const [firstRow, secondRow] = data.split('\n', 2);
  if (severalNames && secondRow && /[,;\t]/.test(firstRow)) {
    notFlat('several columns. Give only the one that holds the row');
  }
  return data;
}

function withoutLabel(text: string): string {
  const property = /^\{\s?"[^"]{1,80}":\s?(\[[^\]]*\])\s?\}$/.exec(text);
  if (property) return property[1];
  const label = LABEL.exec(text)?.[0] ?? '';
  if (numbersIn(label.replace(/\[\d+\]/, '')) > 0) return text;
  const rest = text.slice(label.length);
  if (label && /^\d+\n/.test(rest)) refuseCount(text.slice(0, text.indexOf('\n')));
  return rest.replace(ARRAY_TYPE, '');
}

/** A list may be quoted whole, as a string or as one cell. */
function withoutOuterQuotes(text: string): string {
  const inner = /^(["'`])([^"'`]*)\1;?$/.exec(text)?.[2].trim();
  if (inner === undefined) return text;
  if (/^-?\d{1,3}(?:,\d{3}){1,3}$/.test(inner)) refuseThousands(text);
  return inner;
}

/** Returns nothing if the list has no brackets. */
function insideBrackets(text: string): string | undefined {
  const closer = CLOSERS[text[0]];
  const end = closer ? text.indexOf(closer) : text.length;
  if (end < 0) {
    throw new InputError(`The list opens with ${text[0]} but has no ${closer}. Is it cut short?`);
  }
  const inside = text.slice(closer ? 1 : 0, end);
  const after = text
    .slice(end + 1)
    .replace(/^ ?[;,.]? ?(?:(?:#|\/\/).*)?/, '')
    .trim();
  // An accountant's (4) is refused later, as an item.
  const stray = /[[\]{}()]/.exec(inside.replace(/\(\d+\)/g, '') + after);
  if (stray) notFlat(`an extra ${stray[0]}`);
  if (after) notFlat(`more after its ${closer}: ${excerpt(after.replace(/\s/g, ' '))}`);
  return closer && inside.trim();
}

/** Quotes round each number settle what a comma inside one means. */
function withoutCellQuotes(text: string): string {
  return text.replace(QUOTED_CELL, (quoted, _quote, content: string) => {
    const cell = content.trim();
    if (/^[+-]?[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?$/.test(cell)) return cell.replaceAll(',', '');
    if (/[,;\s]/.test(cell)) ambiguous(`${excerpt(quoted)} could be one item or several.`);
    return cell;
  });
}

/** Each gap in `text` must be one character long. */
export function unwrap(text: string): { list: string; bracketed: boolean } {
  const example = withoutOutput(text.replace(EMPTY_LINE, ''));
  const body = withoutOuterQuotes(withoutLabel(withoutHeadings(example)));
  const inside = insideBrackets(body);
  return { list: withoutCellQuotes(inside ?? body), bracketed: inside !== undefined };
}
