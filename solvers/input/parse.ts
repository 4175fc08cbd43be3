// The one parser: a list as people type, paste or save it, to numbers.
import {
  checkRow,
  excerpt,
  InputError,
  MAX_TOTAL,
  NOTHING_TO_SOLVE,
  refuseItem,
  refuseTotal,
  describeValue,
} from './check.ts';
import { formatNumber } from '../core/format.ts';
import { refuseAmbiguity, refuseSpacedThousands } from './ambiguity.ts';
import { unwrap } from './wrapping.ts';
import type { Problem } from '../core/problem.ts';

/** The longest row that any game takes. */
const MAX_ITEMS = 1_000_000;
/** Room for that row, indented and one number to a line. */
export const MAX_TEXT_LENGTH = 16_000_000;

const SEPARATOR = /\s?[,;]\s?|\s/;
const NUMBER = /^[+-]?(\d+)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

export function checkTextLength(length: number): void {
  if (length <= MAX_TEXT_LENGTH) return;
  throw new InputError(`That is past the limit of ${formatNumber(MAX_TEXT_LENGTH)} characters.`);
}

function toPlainCharacters(text: string): string {
  if (text.includes('\0')) throw new InputError('That is not plain text. Save it as UTF-8 or CSV.');
  return (
    text
      .replace(/[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]+/g, '')
      // Full-width forms only: on the whole text, NFKC would read 10² as 102.
      .replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'))
      .replace(/[\u2010-\u2014\u2212]/g, '-')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replace(/、/g, ',')
  );
}

/** Leaves each gap as one newline, tab or space, so no later pattern can be slow on a long one. */
function toPlainGaps(text: string): string {
  return text
    .replace(/\s{2,}|[^\S\n\t ]/g, (gap) => {
      if (/[\n\r\u2028\u2029]/.test(gap)) return '\n';
      return gap.includes('\t') ? '\t' : ' ';
    })
    .trim();
}

function toNumber(word: string, index: number): number {
  if (/^-?\d+$/.test(word)) return Number(word);
  if (word === '') throw new InputError(`Item ${formatNumber(index + 1)} is empty.`);
  const plain = word.replace(/(?<=\d)_(?=\d)/g, '');
  const [, whole, fraction = '', exponent = 0] =
    NUMBER.exec(plain) ?? refuseItem(index, excerpt(word), 'is not a number');
  // By its digits, since the nearest double to a fraction may be whole.
  const afterPoint = (whole + fraction).slice(Math.max(0, whole.length + Number(exponent)));
  if (/[1-9]/.test(afterPoint)) refuseItem(index, excerpt(word), 'is not a whole number');
  return Number(plain);
}

/** Throws an InputError where the text has no one reading. */
export function parseList(text: string): number[] {
  if (typeof text !== 'string') {
    throw new InputError(`A string is expected, not ${describeValue(text)}.`);
  }
  checkTextLength(text.length);
  const plain = toPlainCharacters(text);
  refuseSpacedThousands(plain);
  const { list, bracketed } = unwrap(toPlainGaps(plain));

  // A spreadsheet pads its lines with empty cells.
  const unpadded = list.replace(bracketed ? /\s?[,;]$/ : /(?<![,; \t])[,; \t]+$/gm, '');
  if (unpadded === '') throw new InputError(NOTHING_TO_SOLVE);
  const words = unpadded.split(SEPARATOR, MAX_ITEMS + 1);
  if (words.length > MAX_ITEMS) {
    throw new InputError(`That is past the limit of ${formatNumber(MAX_ITEMS)} numbers.`);
  }
  refuseAmbiguity(list, bracketed);

  let total = 0;
  return words.map((word, index) => {
    // Adding zero turns −0 into 0.
    const value = toNumber(word, index) + 0;
    total += Math.abs(value);
    if (total > MAX_TOTAL) refuseTotal(index, excerpt(word));
    return value;
  });
}

/** A row that the problem's solvers accept, or an InputError. */
export function readRow(
  { limits, item }: Pick<Problem, 'limits' | 'item'>,
  text: string,
): number[] {
  const row = parseList(text);
  checkRow(row, limits, item);
  return row;
}
