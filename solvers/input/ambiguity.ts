// Text that could be read in two ways is refused, with both readings and a way to settle it.
import { excerpt, InputError } from './check.ts';

const THOUSANDS = /^[+-]?\d{1,3}(?:[, ]\d{2,3}){0,2}[, ]\d{3}(?:\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?[\d.]+,\d+$/;
const QUOTED_CELL = /(?<![^\s,;[({])(["'])([^"'\n]*)\1(?![^\s,;\])}])/g;

function ambiguous(cause: string): never {
  throw new InputError(`That is ambiguous: ${cause}`);
}

function refuseThousands(found: string): never {
  ambiguous(
    `${excerpt(found)} could be one number with a thousands separator, or separate numbers. ` +
      'Leave thousands separators out, and put a comma and a space between numbers.',
  );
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

/** Where `between` splits the list, the other separator, found by `join`, may belong to a number. */
function refuseJoinedNumbers(list: string, between: RegExp, join: RegExp): void {
  if (!join.test(list)) return;
  const cells = list.split(between);
  const joined = cells.filter((cell) => join.test(cell));
  if (joined.length === 0) return;
  // Alone, 2,500 is two numbers, as it is in [2,500]. The decimals of 2,500.00 make it one.
  if (cells.length === 1 && !/^[^.]+\.\d+$/.test(list)) return;
  if (joined.every((cell) => THOUSANDS.test(cell))) refuseThousands(joined[0]);
  const isOneNumber = (cell: string): boolean => DECIMAL_COMMA.test(cell) || THOUSANDS.test(cell);
  if (!/,\s|\n/.test(list) && joined.every(isOneNumber)) {
    ambiguous(
      `${excerpt(joined[0])} could be a decimal or two numbers. ` +
        'Give one list of whole numbers, with one kind of separator.',
    );
  }
}

export function refuseAmbiguity(list: string): void {
  if (list.includes(',') && list.includes(';')) {
    ambiguous('commas and semicolons are mixed. Use one of them between whole numbers.');
  }
  refuseLeadingZeros(list);
  refuseJoinedNumbers(list.replace(/,\n|\n,/g, ','), /,?\s/, /\d,[\d+-]/);
  refuseJoinedNumbers(list, / ?[,;] ?|[\n\t]/, /\d [\d+-]/);
}

/** Quotes around a number settle what a comma inside it means. Quotes around a whole list go. */
export function withoutQuotes(text: string): string {
  const whole = /^(["'`])([^"'`]*)\1;?$/.exec(text)?.[2].trim();
  if (whole && THOUSANDS.test(whole) && !whole.includes(' ')) refuseThousands(text);
  return (whole ?? text).replace(QUOTED_CELL, (quoted, _quote, content: string) => {
    const cell = content.trim();
    if (/^[+-]?[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?$/.test(cell)) return cell.replaceAll(',', '');
    if (/[,;\s]/.test(cell)) ambiguous(`${excerpt(quoted)} could be one item or several.`);
    return cell;
  });
}
