// Splits typed or pasted text into the fields of a game's rules. Other sites add fields of their own
// to a link, so an unknown field is skipped, unless it looks like a mistyped field of ours.
import { isOneTypoApart } from '../core/typo.ts';
import { excerpt, InputError } from '../input/check.ts';
import { PLACES } from './rules.ts';

const LONGEST_TEXT = 2_000;
/** The rules, and then what the practice page adds to a link. */
const FIELDS = ['from', 'take', 'win', 'twist', 'view', 'seed'];
const RULE_FIELD = /(^|[^a-z_]|%26|%3f)(from|take|win|twist)\s*(=|%3d)/i;
const PARAMETER_NAME = /^[a-z_$][\w$.[\]-]*$/;
/** No other site has a reason to write these. */
const OUR_WORDS = /^(homework=$|([a-z]+[=-])?(no.?repeat|no.?less|up.?to.?double))/;

type Field = [name: string, value: string];

/** No game's name has these, so the text can only be meant as rules. */
export function looksLikeRules(text: string): boolean {
  return /=|%3d/i.test(text);
}

/** The part of a link that holds rules: its query or, failing that, its fragment. */
function queryOf(text: string): string {
  const parts = text.split('#').map((part) => part.replace(/^[^=%]*\?/, ''));
  return parts.find((part) => RULE_FIELD.test(part)) ?? parts.find(looksLikeRules) ?? '';
}

function splitFields(query: string): Field[] {
  // An encoded & or ? is only text in some value, unless the rules themselves are encoded.
  const isEncoded = /%26(amp\S{1,3})?(from|take|win|twist|view)/i.test(query);
  return (isEncoded ? query : query.replace(/%26|%3f/gi, '_'))
    .replace(/%([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .normalize('NFKC')
    .toLowerCase()
    .replace(/&amp;/g, '&')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[+"'`‘’“”<>]/g, ' ')
    .split(/[&?]|[\s;,](?=\s*[a-z]+\s*=)/)
    .filter((part) => part.trim())
    .map((part) => {
      const [name, ...rest] = part.split('=').map((piece) => piece.trim());
      return [name, rest.join('=').replace(/[\s.,;]+$/, '')];
    });
}

/** Skipping such a field would open another game, or homework with its solution. */
function isMistyped([name, value]: Field, missing: readonly string[]): boolean {
  if (!PARAMETER_NAME.test(name) || OUR_WORDS.test(`${name}=${value}`)) return true;
  const isCutShort = (field: string): boolean => !value && field.startsWith(name);
  return missing.some((field) => isOneTypoApart(name, field) || isCutShort(field));
}

/** Some chat apps add a "from" of their own. */
function withoutAddedFrom(fields: Field[]): Field[] {
  const isPlace = ([name, value]: Field): boolean =>
    name === 'from' && PLACES.some((place) => place === value);
  return fields.some(isPlace)
    ? fields.filter((field) => field[0] !== 'from' || isPlace(field))
    : fields;
}

/** Each of our fields' values, in lower case. */
export function readFields(text: string): Map<string, string> {
  const query = queryOf(text);
  if (query.length > LONGEST_TEXT) throw new InputError('That is too long to be a game’s rules.');
  const given = withoutAddedFrom(splitFields(query));
  const fields = new Map<string, string>();
  for (const [name, value] of given.filter(([name]) => FIELDS.includes(name))) {
    const earlier = fields.get(name) ?? value;
    if (earlier !== value) {
      throw new InputError(
        `"${name}" is given twice, as "${excerpt(earlier)}" and "${excerpt(value)}". Give it once.`,
      );
    }
    fields.set(name, value);
  }

  const isUsed = (field: string): boolean => field !== 'seed' || fields.get('view') === 'sheet';
  const missing = FIELDS.filter((field) => !fields.has(field) && isUsed(field));
  const [mistyped] = given.filter((field) => !fields.has(field[0]) && isMistyped(field, missing));
  if (!mistyped) return fields;
  throw new InputError(
    `There is no field "${excerpt(mistyped[0])}". The rules are from, take, win and twist, ` +
      'and a link may also have view and seed.',
  );
}
