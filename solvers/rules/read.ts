// Rules as people type or paste them, alone or in a link.
import { excerpt, InputError } from '../input/check.ts';
import { HEAP_WINS, LARGEST_COUNT, PLACES, ROW_WINS, SERIES, TWISTS, type Rules } from './rules.ts';

export const EXAMPLE_RULES = 'from=front&take=1,3,4&win=most';

const LONGEST_TEXT = 2_000;
const FIELDS = ['from', 'take', 'win', 'twist'];
/** What the practice page adds to a link, and what mail and social sites add. */
const OTHER_FIELDS = /^(view|seed|utm_\w+|\w*clid)$/;

/** No game's name has these, so the text can only be meant as rules. */
export function looksLikeRules(text: string): boolean {
  return /=|%3d/i.test(text);
}

/** The part of a link that holds rules: its query or, failing that, its fragment. */
function queryOf(text: string): string {
  const [address, fragment = ''] = text.split('#', 2);
  const query = address.slice(address.indexOf('?') + 1);
  return looksLikeRules(query) ? query : fragment;
}

/** Each field's value, in lower case. */
export function readFields(text: string): Map<string, string> {
  const query = queryOf(text);
  if (query.length > LONGEST_TEXT) throw new InputError('That is too long to be a game’s rules.');
  const plain = query
    .replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .normalize('NFKC')
    .toLowerCase()
    .replace(/&amp;/g, '&')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[+"'`‘’“”<>]/g, ' ');
  const fields = new Map<string, string>();
  for (const part of plain.split(/&|[\s;,](?=\s*[a-z]+\s*=)/)) {
    if (!part.trim()) continue;
    const [name, ...rest] = part.split('=').map((piece) => piece.trim());
    const value = rest.join('=').replace(/[\s.,;]+$/, '');
    if (!FIELDS.includes(name) && !OTHER_FIELDS.test(name)) {
      throw new InputError(
        `There is no field "${excerpt(name)}". The fields are from, take, win and twist.`,
      );
    }
    const earlier = fields.get(name) ?? value;
    if (earlier !== value) {
      throw new InputError(
        `"${name}" is given twice, as "${excerpt(earlier)}" and "${excerpt(value)}". Give it once.`,
      );
    }
    fields.set(name, value);
  }
  return fields;
}

/** "1, 3 or 4" */
export function eitherOf(items: readonly (string | number)[]): string {
  return items.length === 1 ? `${items[0]}` : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}

function refuse(field: string, value: string, expected: string): never {
  const found = value ? `cannot be "${excerpt(value)}"` : 'is missing';
  throw new InputError(`"${field}" ${found}. ${expected}.`);
}

/** Spaces, hyphens and underscores are all one. */
function wordIn<Word extends string>(words: readonly Word[], value: string): Word | undefined {
  const letters = (text: string): string => text.replace(/[\s_-]/g, '');
  return words.find((word) => letters(word) === letters(value));
}

export function readWord<Word extends string>(
  field: string,
  value: string,
  words: readonly Word[],
  lead = 'It is',
): Word {
  return wordIn(words, value) ?? refuse(field, value, `${lead} ${eitherOf(words)}`);
}

function readTake(value: string, isHeap: boolean): Rules['take'] {
  const list = `a list of counts from 1 to ${LARGEST_COUNT}, such as 1,3,4`;
  const expected = isHeap
    ? `It is ${list}, or else ${eitherOf(SERIES)}`
    : `For a row it is ${list}`;
  const series = isHeap && wordIn(SERIES, value);
  if (series) return series;
  const items = value.split(/(?:[\s,;[\]{}()]|\bor\b|\band\b)+/).filter(Boolean);
  const counts = items.flatMap((item) => {
    const [, first, last = first] = /^([1-9])(?:(?:-|\.\.)([1-9]))?$/.exec(item) ?? [];
    if (!first || last < first) refuse('take', value, expected);
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => Number(first) + i);
  });
  if (counts.length === 0) refuse('take', value, expected);
  return [...new Set(counts)].sort((a, b) => a - b);
}

/** Throws an InputError that names the first field that makes no sense. */
export function readRules(text: string): Rules {
  const fields = readFields(text);
  const valueOf = (field: string): string => fields.get(field) ?? '';
  const from = readWord('from', valueOf('from'), PLACES);
  const isHeap = from === 'heap';
  return {
    from,
    take: readTake(valueOf('take'), isHeap),
    win: isHeap
      ? readWord('win', valueOf('win'), HEAP_WINS, 'For a heap it is')
      : readWord('win', valueOf('win'), ROW_WINS, 'For a row it is'),
    twist: readWord('twist', fields.get('twist') ?? 'none', TWISTS),
  };
}
