// A problem's arguments, from text as people type, paste or save it.
import { countOf } from '../core/format.ts';
import { excerpt, InputError, naming } from './check.ts';
import { isListParameter, type Args, type Argument, type Input, type Parameter } from './input.ts';
import { splitHeader, withoutOutput } from './label.ts';
import { parseList, parseNumbers, toPlainText } from './parse.ts';
import { cellsOf } from './shape.ts';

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
  return inOrder(
    parameters,
    found.map(([, name]) => name),
    values,
  );
}

/** A table with a column for each parameter. If it has more, the names must say which to take. */
function byColumns(
  parameters: readonly Parameter[],
  header: string,
  lines: string[],
): string[] | undefined {
  const names = cellsOf(header);
  const rows = lines.map(cellsOf);
  const isWanted = (name: string): boolean =>
    names.length === parameters.length ||
    (name.length > 2 && parameterNamed(parameters, name) >= 0);
  const wanted = names.filter(isWanted);
  if (wanted.length !== parameters.length || rows.some((row) => row.length > names.length)) return;
  const columns = names.flatMap((name, at) =>
    isWanted(name) ? rows.map((row) => row[at]).join(', ') : [],
  );
  return inOrder(parameters, wanted, columns);
}

/** The text of each argument: by name, by column, or else in order. */
function splitArguments(parameters: readonly Parameter[], text: string): string[] {
  const { header, body } = splitHeader(text);
  const lines = body.split('\n').filter((line) => /[^,;\s`]/.test(line));
  const labelled =
    byNames(parameters, `${header}\n${body}`.trim()) ??
    byNames(parameters, body) ??
    byColumns(parameters, header, lines);
  if (labelled) return labelled;
  if (!isListParameter(parameters[0])) return parseNumbers(text).map(String);
  const lists = body.match(BRACKETED);
  if (lists && !/\d/.test(body.replace(BRACKETED, ''))) return lists;
  // Under a name for each column, unless those are numbered, a line is a stone and not a list.
  const names = /[,;\t]./.test(header) ? cellsOf(header) : header.split(' ');
  const isTable =
    names.length === lines[0]?.split(/[,;\s]+/).length && !names.every((name) => /\d/.test(name));
  return header && isTable ? [header, ...lines] : lines;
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

/** A list needs no name when it is the only argument, but "item 1" would not say what a number is. */
function readSole(parameter: Parameter, text: string): Argument {
  const read = (): Argument => readArgument(parameter, text);
  return isListParameter(parameter) ? read() : naming(parameter.name, read);
}

function readSeveral(parameters: readonly Parameter[], given: string): Args {
  const text = withoutOutput(toPlainText(given))
    .trim()
    .replace(/^Input:?\s*/i, '');
  const texts = splitArguments(parameters, text);
  if (texts.length !== parameters.length) {
    const kind = isListParameter(parameters[0]) ? 'list' : 'number';
    const names = parameters.map(({ name }) => name).join(' and ');
    const areLines = kind === 'list' && texts.length > 1 && !text.match(BRACKETED);
    const found = areLines ? countOf(texts.length, 'line') : texts.length;
    throw new InputError(
      `${countOf(parameters.length, kind)} are expected, ${names}, but this has ${found}.` +
        (kind === 'list'
          ? ' Put each in brackets, on a line of its own, or in a column under its name.'
          : ''),
    );
  }
  return parameters.map((parameter, index) =>
    naming(parameter.name, () => readArgument(parameter, texts[index])),
  );
}

/** Arguments that the input allows, or an InputError. */
export function readArgs(input: Input, text: string): Args {
  const { parameters } = input;
  const args =
    parameters.length === 1 ? [readSole(parameters[0], text)] : readSeveral(parameters, text);
  input.check(args);
  return args;
}
