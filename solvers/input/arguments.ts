// A problem's arguments, from text as people type, paste or save it.
import { countOf } from '../core/format.ts';
import { excerpt, InputError, naming } from './check.ts';
import { isListParameter, type Args, type Argument, type Input, type Parameter } from './input.ts';
import { splitHeader, withoutOutput } from './label.ts';
import { parseList, parseNumbers, toPlainText } from './parse.ts';
import { BLANK, cellsOf, widthOf } from './shape.ts';
import { isOneList } from './written.ts';

/** A name before its value: `aliceValues =`, `"bob":`, or the first cell of a line. */
const NAMED =
  /(?<![\p{L}\w])"?(\p{L}[\w ]{0,40}?)"?(?: ?[=:]\s*|(?<=^[^,;\t[\n]{1,44})[,;\t\n] ?)(?=["[{(]*\s?[+-]?\d|\[)/gmu;
const BRACKETED = /[[{(][^[\]{}()]*[\]})]/g;
const GROUPED_DIGITS = /(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)/g;

/** Which parameter a name stands for, in full or in part: "bob", "m", "total". */
function parameterNamed(parameters: readonly Parameter[], given: string): number {
  const word = given.toLowerCase().replace(/^input\W*|[^a-z]/g, '');
  return parameters.findIndex(({ name }) =>
    word.length < 3 ? word && name.startsWith(word) : name.toLowerCase().includes(word),
  );
}

/** Puts values that are named in their own places, and the others in the places left. */
function inOrder(parameters: readonly Parameter[], names: string[], values: string[]): string[] {
  const places = names.map((name) => parameterNamed(parameters, name));
  const twice = places.find((place, index) => place >= 0 && places.indexOf(place) < index);
  if (twice !== undefined) throw new InputError(`${parameters[twice].name} is given twice.`);
  const unplaced = values.filter((_, index) => places[index] < 0);
  return parameters.map((_, place) => values[places.indexOf(place)] ?? unplaced.shift());
}

function byNames(parameters: readonly Parameter[], text: string): string[] | undefined {
  const found = [...text.matchAll(NAMED)];
  if (found.length !== parameters.length || /\d/.test(text.slice(0, found[0].index))) return;
  const values = found.map((match, index) =>
    text
      .slice(match.index + match[0].length, found[index + 1]?.index)
      .replace(text.startsWith('{') ? /\}$/ : /$/, '')
      .trim(),
  );
  const names = found.map(([, name]) => name);
  return inOrder(parameters, names, values);
}

/** A table with a header, and a column for each parameter. */
function byColumns(parameters: readonly Parameter[], lines: string[]): string[] | undefined {
  const [names, ...rows] = lines.map(cellsOf);
  if (names.length !== parameters.length || rows[0]?.length !== names.length) return;
  if (rows.some((row) => row.length > names.length)) return;
  const columns = names.map((_, column) => rows.map((row) => row[column]).join(', '));
  return inOrder(parameters, names, columns);
}

/** The text of each argument: by name, by column, or else in order. */
function splitArguments(parameters: readonly Parameter[], text: string): string[] {
  const isKnown = (name: string): boolean => parameterNamed(parameters, name) >= 0;
  const [header, body] = splitHeader(text, (line) => cellsOf(line).every(isKnown));
  const named = byNames(parameters, body) ?? byNames(parameters, `${header}\n${body}`);
  if (named) return named;
  const lines = body.split('\n').filter((line) => !BLANK.test(line));
  const lists = body.match(BRACKETED);
  const columns = !lists && byColumns(parameters, [header, ...lines]);
  if (columns) return columns;
  if (!isListParameter(parameters[0])) return parseNumbers(text).map(String);
  if (lists && !/\d/.test(body.replace(BRACKETED, ''))) return lists;
  // Under a name for each column, a line is a stone and not a list. "Day 1" names a stone.
  const isTable = [cellsOf(header).length, widthOf(header)].includes(widthOf(lines[0] ?? ''));
  return header && isTable && !/^[^,;\t]*\d/.test(header) ? [header, ...lines] : lines;
}

function readArgument(parameter: Parameter, text: string): Argument {
  if (isListParameter(parameter)) return parseList(text);
  // Where one number is wanted, 100,000 has only one reading.
  const values = parseNumbers(text.replace(GROUPED_DIGITS, (digits) => digits.replaceAll(',', '')));
  if (values.length === 1) return values[0];
  throw new InputError(
    `One number is expected, but ${excerpt(text.trim())} has ${countOf(values.length, 'number')}.`,
  );
}

function splitSeveral(parameters: readonly Parameter[], given: string): string[] {
  const text = withoutOutput(toPlainText(given)).replace(/^Input:?\s*/i, '');
  const texts = splitArguments(parameters, text);
  if (texts.length === parameters.length) return texts;
  const kind = isListParameter(parameters[0]) ? 'list' : 'number';
  const names = parameters.map(({ name }) => name).join(' and ');
  const areLines = kind === 'list' && texts.length > 1 && !text.match(BRACKETED);
  const found = areLines ? countOf(texts.length, 'line') : texts.length;
  const fix = ' Put each in brackets or on its own line, or give just two columns with a header.';
  throw new InputError(
    `${countOf(parameters.length, kind)} are expected, ${names}, but this has ${found}.` +
      (kind === 'list' ? fix : ''),
  );
}

/** Arguments that the input allows, or an InputError. */
export function readArgs(input: Input, text: string): Args {
  const { parameters } = input;
  const texts = parameters.length === 1 ? [text] : splitSeveral(parameters, text);
  const args = parameters.map((parameter, index) => {
    const read = (): Argument => readArgument(parameter, texts[index]);
    // A list needs no name when it is the only argument, but "item 1" would not say what a number is.
    return isOneList(input) ? read() : naming(parameter.name, read);
  });
  input.check(args);
  return args;
}
