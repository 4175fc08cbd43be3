// Text that could be read in two ways is refused, with both readings and a way to settle it.
import { excerpt, InputError } from './check.ts';

const THOUSANDS = /^[+-]?\d{1,3}(?:[, ]\d{2,3}){0,2}[, ]\d{3}(?:\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?[\d.]+,\d+$/;

export function ambiguous(cause: string): never {
  throw new InputError(`That is ambiguous: ${cause}`);
}

export function notFlat(found: string): never {
  throw new InputError(`One flat list is expected, but this has ${found}.`);
}

export function refuseThousands(found: string): never {
  ambiguous(
    `${excerpt(found)} could be one number with a thousands separator, or separate numbers. ` +
      'Leave thousands separators out, and put a comma and a space between numbers.',
  );
}

export function refuseCount(found: string): never {
  ambiguous(`the first line, ${excerpt(found)}, could be a count or an item. Give the list alone.`);
}

/** Many locales group digits with a no-break or thin space. */
export function refuseSpacedThousands(text: string): void {
  const spaced = /(?<!\d)\d{1,3}[\u00a0\u2009\u202f]\d{3}(?!\d)/.exec(text);
  if (spaced) refuseThousands(spaced[0]);
}

function refuseLeadingZeros(list: string): void {
  const match = /(?<![\d.])\d{1,3}(?:[, ](0\d\d)(?!\d)|\.(000)(?![\de]))/i.exec(list);
  if (!match) return;
  ambiguous(
    `in ${match[0]}, ${match[1] ?? match[2]} looks like part of a number in the thousands. ` +
      'Leave thousands separators out.',
  );
}

/** Where `between` parts the list, the other separator, found by `join`, may belong to a number. */
function refuseJoinedNumbers(list: string, between: RegExp, join: RegExp): void {
  if (!join.test(list)) return;
  const cells = list.split(between);
  const joined = cells.filter((cell) => join.test(cell));
  if (joined.length === 0) return;
  // Alone, 2,500 is two numbers, as it is in [2,500]. The decimals of 2,500.00 make it one.
  if (cells.length === 1 && !/^[^.]+\.\d+$/.test(list)) return;
  if (joined.every((cell) => THOUSANDS.test(cell))) refuseThousands(joined[0]);
  const isOneNumber = (cell: string): boolean => DECIMAL_COMMA.test(cell) || THOUSANDS.test(cell);
  if (!/,\s/.test(list) && joined.every(isOneNumber)) {
    ambiguous(
      `${excerpt(joined[0])} could be a decimal or two numbers. ` +
        'Give one list of whole numbers, with one kind of separator.',
    );
  }
}

function refuseTables(list: string): void {
  const lines = list.split('\n');
  if (lines.length < 2) return;
  const wide = lines.filter((line) => /\d\.?[,;\s]+[+-]?\d/.test(line));
  if (wide.length === 0) return;

  const widthOf = (line: string): number => line.split(/[,;]/).length;
  const width = widthOf(lines[0]);
  const isGrid = width > 1 && lines.every((line) => widthOf(line) === width);
  const isTabbed = wide.every((line) => line.includes('\t'));
  const firstIndex = parseInt(lines[0]);
  const isNumbered =
    firstIndex <= 1 &&
    lines.every((line, i) => /^\d+\.? \S+$/.test(line) && parseInt(line) === firstIndex + i);
  if (isNumbered || (wide.length > 1 && (isGrid || isTabbed))) {
    notFlat('several rows and columns. Give one of them, or put brackets round a wrapped list');
  }

  const rest = list.slice(lines[0].length).match(/[^\s,;]+/g);
  if (lines[0] === String(rest?.length)) refuseCount(lines[0]);
}

/** Inside brackets, a line break is only wrapping. */
export function refuseAmbiguity(list: string, bracketed: boolean): void {
  if (list.includes(',') && list.includes(';')) {
    ambiguous('commas and semicolons are mixed. Use one of them between whole numbers.');
  }
  refuseLeadingZeros(list);
  const unwrapped = bracketed ? list.replace(/,\n|\n,/g, ',') : list;
  refuseJoinedNumbers(unwrapped, /,?\s/, /\d,[\d+-]/);
  refuseJoinedNumbers(list, /\s?[,;]\s?|[\n\t]/, /\d [\d+-]/);
  if (!bracketed) refuseTables(list);
}
