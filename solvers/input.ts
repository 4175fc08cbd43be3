// The one parser: a list as people type, paste or save it, to numbers.
import { checkRow, InputError } from './check.ts';
import { formatNumber } from './format.ts';
import type { Problem } from './problem.ts';

/** Room for the longest row that any game takes, one number to a line. */
export const MAX_TEXT_LENGTH = 16_000_000;

const NUMBER = /^[+-]?\d+(?:_\d+)*(\.\d*)?(e[+-]?\d+)?$/i;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

function ambiguous(cause: string): never {
  throw new InputError(`That is ambiguous: ${cause}`);
}

function notFlat(found: string): never {
  throw new InputError(`One flat list is expected, but this has ${found}.`);
}

/** Not NFKC, which would read 10² as 102. */
function toPlainCharacters(text: string): string {
  return text
    .replace(/[\ufeff\u200b-\u200f\u202a-\u202e\u2060]/g, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .replace(/[“”‘’'`]/g, '"')
    .replace(/、/g, ',')
    .replace(/\r\n?/g, '\n');
}

/** Drops what surrounds a list in a problem statement or a line of code. */
function withoutLabels(text: string): string {
  return text
    .replace(/^\s*Example \d+:/i, '')
    .replace(/\bOutput:[^]*/i, '')
    .trim()
    .replace(/^[\p{L}_][^\n=,;]{0,80}=\s*(new int\s*\[\]\s*)?|^\p{L}[\p{L} _]{0,40}:/u, '')
    .trim();
}

/** Drops a spreadsheet's title and header rows. */
function withoutHeadings(lines: string[]): string[] {
  const isText = (line: string): boolean => /^["#\s]*\p{L}/u.test(line);
  const hasNumber = (line: string): boolean =>
    line.split(/[\s,;"]+/).some((word) => NUMBER.test(word));
  const firstData = lines.findIndex((line) => !isText(line));
  // A last heading with a number in it is more likely a row with a typing slip.
  if (firstData <= 0 || hasNumber(lines[firstData - 1])) return lines;
  const data = lines.slice(firstData);
  if (data.length > 1 && /[,;\t]\s*[^\s,;]/.test(lines[firstData - 1])) notFlat('several columns');
  return data;
}

function withoutBrackets(text: string): string {
  const inner = text.replace(/(?<=[\]})])"?;$/, '').replace(/^"(?=[[{(])|(?<=[\]})])"$/g, '');
  const closer = CLOSERS[inner[0]];
  if (closer && !inner.includes(closer)) {
    throw new InputError(`The list opens with ${inner[0]} but has no ${closer}. Is it cut short?`);
  }
  const list = closer && inner.endsWith(closer) ? inner.slice(1, -1) : inner;
  const stray = /[[\]{}()]/.exec(list);
  if (stray) notFlat(`an extra ${stray[0]}`);
  return list.trim();
}

function withoutQuotes(text: string): string {
  if (/^"[^"]*"$/.test(text)) return text.slice(1, -1).trim();
  // Quotes round each number settle what a comma inside one means.
  return text.replace(/"([^"\n]*)"/g, (_, cell: string) => {
    if (/^-?\d{1,3}(,\d{3})+$/.test(cell)) return cell.replaceAll(',', '');
    if (/\d[,;\s]+\d/.test(cell)) ambiguous(`"${excerpt(cell)}" could be one number or several.`);
    return cell.trim();
  });
}

function refuseAmbiguity(text: string): void {
  if (text.includes(',') && text.includes(';')) {
    ambiguous('commas and semicolons are mixed. Use one of them between whole numbers.');
  }
  const thousands = /(?<![\d.])\d{1,3}[, ](0\d\d)(?!\d)|(?<![\d.])\d{1,3}\.(000)(?![\de])/i.exec(
    text,
  );
  if (thousands) {
    ambiguous(
      `in ${thousands[0]}, ${thousands[1] ?? thousands[2]} looks like part of a number in the ` +
        'thousands. Leave thousands separators out.',
    );
  }
  const spaced = /(?<!\d)\d{1,3}[\u00a0\u2009\u202f]\d{3}(?!\d)/.exec(text);
  if (spaced) ambiguous(`${spaced[0]} could be one number with a thousands separator, or two.`);

  const words = text.split(/\s+/);
  const joined = words.filter((word) => /\d,\d/.test(word));
  const grouped = /^[+-]?\d{1,3}(,\d{3})+(\.0+)?,?$/;
  const commasSeparateWords = words.some((word) => word.endsWith(','));
  if (words.length > 1 && joined.length > 0) {
    if (joined.every((word) => grouped.test(word))) {
      ambiguous(
        `${excerpt(joined[0])} could be one number with a thousands separator, or separate ` +
          'numbers. Leave thousands separators out, or put a space after each comma.',
      );
    }
    if (!commasSeparateWords && joined.every((word) => /^[+-]?\d+,\d+$/.test(word))) {
      ambiguous(`${excerpt(joined[0])} could be a decimal or two numbers. Use one separator.`);
    }
  }
}

function refuseTables(lines: string[]): void {
  if (lines.filter((line) => /\d\t+[+-]?\d/.test(line)).length > 1) notFlat('several columns');
  const following = lines.length === 2 ? lines[1].split(/[\s,;]+/).length : 0;
  if (following > 1 && lines[0] === String(following)) {
    ambiguous(`the first line, ${following}, could be a count or an item. Give the list alone.`);
  }
}

function toNumber(word: string, index: number): number {
  const match = NUMBER.exec(word);
  const value = Number(word.replaceAll('_', ''));
  const fractional = match?.[2] ? value % 1 !== 0 : /[1-9]/.test(match?.[1] ?? '');
  // Adding zero turns −0 into 0.
  if (match && !fractional) return value + 0;
  const item = `Item ${formatNumber(index + 1)}`;
  if (word === '') throw new InputError(`${item} is empty.`);
  throw new InputError(`${item}, ${excerpt(word)}, is not a ${match ? 'whole ' : ''}number.`);
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[^\s,;"]/.test(line));
}

/** Throws an InputError where the text has no one reading. */
export function parseList(text: string): number[] {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new InputError(`That is past the limit of ${formatNumber(MAX_TEXT_LENGTH)} characters.`);
  }
  const body = withoutHeadings(linesOf(withoutLabels(toPlainCharacters(text)))).join('\n');
  const list = withoutQuotes(withoutBrackets(body));
  refuseAmbiguity(list);
  const lines = linesOf(list);
  refuseTables(lines);

  const words = lines.flatMap((line, index) => {
    const cells = line.split(/[,;]/).map((cell) => cell.trim());
    while (cells.at(-1) === '') cells.pop();
    // A wrapped list may put its comma at the start of the next line.
    if (index > 0 && cells[0] === '') cells.shift();
    return cells.flatMap((cell) => cell.split(/\s+/));
  });
  if (words.length === 0) throw new InputError('Nothing to solve: give at least one number.');
  const row = words.map(toNumber);
  return row;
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
