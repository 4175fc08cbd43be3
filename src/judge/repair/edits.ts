// The small changes to one line that might fix a bug. The first that works is the one shown, so
// `editsTo` gives the likeliest first: faults of a memo or table, then bounds, dropped terms,
// operators and constants, and last other variables and added terms.
import type { Rewrite } from '../../../solvers/core/mistake.ts';
import type { Edit } from '../types.ts';
import { IDIOMS, TABLE_IDIOMS } from './idioms.ts';
import {
  isVariable,
  operandsIn,
  readLines,
  roleAt,
  type Dialect,
  type Line,
  type Operand,
  type Role,
} from './tokens.ts';

/** What the whole file offers to an edit of one line. */
interface Stock {
  dialect: Dialect;
  variables: Record<Role, string[]>;
  /** The variables that it negates somewhere. */
  negated: string[];
  strings: string[];
  indents: string[];
}

/** Gives new texts for the line. */
type Editor = (line: Line, stock: Stock) => string[];

/** Each is tried instead of the others in its group. */
type Groups = Record<Dialect | 'both', string[]>;

const COMPARISONS: Groups = {
  js: ['===,!==', '<,<=,>,>=,===,!==', '==,!=,<,<=,>,>='],
  py: ['==,!=', '<,<=,>,>=,==,!=', 'in,not in', 'is,is not'],
  both: [],
};

const OPERATORS: Groups = {
  js: ['&&,||,??', 'true,false', 'some,every', 'of,in'],
  py: ['and,or', 'True,False', 'any,all', '//,/,%'],
  both: ['+,-,*', '*,/,%', '=,+=,-=', '++,--', '<<,>>', '&,|,^', 'max,min', 'break,continue'],
};

const NOT = { js: '!', py: 'not ' };
const INFINITY = { js: 'Infinity', py: "float('inf')" };
const LOOKS_INFINITE = /inf|max_?(safe|size|value)|min_(safe|value)/i;

/** Editing one of these could set off code that the judge never runs, or load another module. */
const HANDS_OFF = /\b(import|require|__name__|process)\b/;

function textOf({ text, tokens }: Line, { first, last }: Operand): string {
  return text.slice(tokens[first].from, tokens[last].to);
}

function replaced({ text, tokens }: Line, { first, last }: Operand, by: string): string {
  return text.slice(0, tokens[first].from) + by + text.slice(tokens[last].to);
}

function eachToken(line: Line, choices: (text: string, i: number) => string[]): string[] {
  return line.tokens.flatMap(({ text }, i) =>
    choices(text, i).map((by) => replaced(line, { first: i, last: i }, by)),
  );
}

/** Leaves out what is assigned to or declared, where only a name can stand. */
function valuesIn({ tokens }: Line): Operand[] {
  return operandsIn(tokens).filter(
    ({ first, last }) =>
      !/^([-+*/]?=|\+\+|--|=>)$/.test(tokens[last + 1]?.text ?? '') &&
      !/^(def|function|class|for|new|const|let|var|@)$/.test(tokens[first - 1]?.text ?? ''),
  );
}

/** The operand with its minus sign, where that is a sign and not a subtraction. */
function signed({ tokens }: Line, operand: Operand): Operand {
  const [before, sign] = [tokens[operand.first - 2], tokens[operand.first - 1]];
  const follows = before && before.text !== 'return' && /[\w)\]]$/.test(before.text);
  return sign?.text === '-' && !follows ? { ...operand, first: operand.first - 1 } : operand;
}

function eachConstant(line: Line, choices: (value: number) => (string | number)[]): string[] {
  return valuesIn(line).flatMap((operand) => {
    const text = textOf(line, operand);
    const isInfinite = LOOKS_INFINITE.test(text) && !text.includes(',');
    const size = isInfinite ? Infinity : Number(text.replaceAll('_', ''));
    if (Number.isNaN(size)) return [];
    const whole = signed(line, operand);
    const value = whole.first < operand.first ? -size : size;
    return choices(value).map((by) => replaced(line, whole, String(by)));
  });
}

/** Before a bound is nudged, since a bound just past the cases would pass them and be wrong. */
const liftedBounds: Editor = (line, { dialect }) =>
  eachConstant(line, (value) =>
    Math.abs(value) > 3 ? [INFINITY[dialect], `-${INFINITY[dialect]}`] : [],
  );

function swapping(groups: Groups): Editor {
  return (line, { dialect }) =>
    eachToken(line, (text) =>
      [...groups[dialect], ...groups.both]
        .map((group) => group.split(','))
        .filter((group) => group.includes(text))
        .flat(),
    );
}

/** Before one is added to it, which would also turn false into true. */
const flags: Editor = (line, { dialect, negated }) =>
  eachToken(line, (text) => (negated.includes(text) ? [NOT[dialect] + text] : []));

const indents: Editor = ({ text }, stock) =>
  stock.dialect === 'py' ? stock.indents.map((indent) => indent + text.trimStart()) : [];

const constants: Editor = (line, { dialect }) =>
  eachConstant(line, (value) => [
    ...(Number.isFinite(value) ? [value + 1, value - 1] : []),
    ...[0, 1, `-${INFINITY[dialect]}`, INFINITY[dialect], -1],
  ]);

const strings: Editor = (line, stock) =>
  eachToken(line, (_, i) => (line.tokens[i].kind === 'string' ? stock.strings : []));

/** Drops a `+ 1` or any other term, a factor, a minus sign or a `not`. */
const deletions: Editor = (line) => {
  const { text, tokens } = line;
  const cut = (from: number, to: number): string => text.slice(0, from) + text.slice(to);
  return operandsIn(tokens).flatMap(({ first, last }) => {
    const before = tokens[first - 1]?.text ?? '';
    const texts = [];
    if (first > 1 && /^[-+*]$/.test(before)) texts.push(cut(tokens[first - 2].to, tokens[last].to));
    if (/^(-|!|not)$/.test(before)) texts.push(cut(tokens[first - 1].from, tokens[first].from));
    if (/^[-+*]$/.test(tokens[last + 1]?.text ?? '') && tokens[last + 2]) {
      texts.push(cut(tokens[first].from, tokens[last + 2].from));
    }
    return texts;
  });
};

const offByOne: Editor = (line) =>
  valuesIn(line).flatMap((operand) => {
    const { tokens } = line;
    const [before, after] = [tokens[operand.first - 1]?.text, tokens[operand.last + 1]?.text];
    const [followsFactor, leadsFactor] = [before, after].map((text) => /^[*/%]+$/.test(text ?? ''));
    if (tokens[operand.first].kind === 'number' && !followsFactor) return [];
    const sums = ['+ 1', '- 1'].map((term) => `${textOf(line, operand)} ${term}`);
    const bracketed = followsFactor || leadsFactor ? sums.map((sum) => `(${sum})`) : [];
    return [...(leadsFactor ? [] : sums), ...bracketed].map((by) => replaced(line, operand, by));
  });

const likeVariables: Editor = (line, { variables }) =>
  eachToken(line, (_, i) => (isVariable(line.tokens, i) ? variables[roleAt(line.tokens, i)] : []));

/** `a - b` for `b - a`, and likewise two arguments, two indexes or two branches. */
const swaps: Editor = (line) => {
  const operands = operandsIn(line.tokens);
  return operands.flatMap((left) =>
    operands.flatMap((right) => {
      const gap = line.text.slice(line.tokens[left.last].to, line.tokens[right.first].from);
      if (!/^\s*([-,:]|\]\[)\s*$/.test(gap)) return [];
      const swapped = textOf(line, right) + gap + textOf(line, left);
      return replaced(line, { first: left.first, last: right.last }, swapped);
    }),
  );
};

const negations: Editor = (line, { dialect }) =>
  valuesIn(line).flatMap((operand) => {
    const isTest = /\b(if|while|return|and|or) ?\(?$|(&&|\|\|) ?$/.test(
      line.text.slice(0, line.tokens[operand.first].from),
    );
    const prefixes = isTest ? ['-', NOT[dialect]] : ['-'];
    return prefixes.map((prefix) => replaced(line, operand, prefix + textOf(line, operand)));
  });

/** A constant for a variable, a variable for a constant, or a name of another kind. */
const unlikeValues: Editor = (line, { dialect, variables }) =>
  eachToken(line, (_, i) => {
    const { tokens } = line;
    const truths = dialect === 'py' ? ['True', 'False'] : ['true', 'false'];
    if (tokens[i].kind === 'number') {
      return [...(tokens[i - 1]?.text === 'return' ? truths : []), ...variables.value];
    }
    const isValue = isVariable(tokens, i) && roleAt(tokens, i) === 'value';
    return isValue ? ['0', '1', ...variables.container, ...variables.function] : [];
  });

const lostTerms: Editor = (line, { variables }) =>
  valuesIn(line).flatMap((operand) =>
    variables.value
      .flatMap((name) => [`+ ${name}`, `- ${name}`])
      .map((term) => replaced(line, operand, `${textOf(line, operand)} ${term}`)),
  );

function rewriting(rewrites: readonly Rewrite[]): Editor {
  return ({ text, tokens }, { dialect, variables }) => {
    const end = tokens[tokens.length - 1].to;
    const code = text.slice(0, end);
    return rewrites.flatMap(({ find, [dialect]: template }) => {
      if (template === undefined) return [];
      const names = template.includes('NAME') ? [...variables.value, ...variables.container] : [''];
      return [...code.matchAll(find)].flatMap(({ index }) => {
        const here = new RegExp(find, `${find.flags.replace('g', '')}y`);
        return names.map((name) => {
          here.lastIndex = index;
          return code.replace(here, template.replaceAll('NAME', name)) + text.slice(end);
        });
      });
    });
  };
}

function stockOf(lines: readonly Line[], dialect: Dialect, answers: readonly unknown[]): Stock {
  const roles = new Map<string, Role>();
  const strings = new Set<string>();
  for (const { tokens } of lines) {
    tokens.forEach(({ kind, text }, i) => {
      if (kind === 'string') strings.add(text);
      // A list or a function is also passed around by its bare name, so any other use decides.
      if (isVariable(tokens, i) && (roles.get(text) ?? 'value') === 'value') {
        roles.set(text, roleAt(tokens, i));
      }
    });
  }
  const quote = [...strings][0]?.[0] ?? '"';
  for (const answer of answers) if (typeof answer === 'string') strings.add(quote + answer + quote);
  const named = (role: Role): string[] => [...roles.keys()].filter((id) => roles.get(id) === role);
  return {
    dialect,
    variables: {
      function: named('function'),
      container: named('container'),
      value: named('value'),
    },
    negated: lines.flatMap(({ tokens }) =>
      tokens.flatMap(({ text }, i) =>
        roles.get(text) === 'value' && /^(!|not)$/.test(tokens[i - 1]?.text) ? text : [],
      ),
    ),
    strings: [...strings],
    indents: [...new Set(lines.map(({ text, tokens }) => text.slice(0, tokens[0].from)))],
  };
}

export interface Clues {
  /** Answers that the code should give. */
  answers: readonly unknown[];
  isOnlySlow?: boolean;
  /** From the mistake that the code behaves like, and from the game's others. */
  likelyRewrites: readonly Rewrite[];
  otherRewrites: readonly Rewrite[];
}

export function* editsTo(source: string, dialect: Dialect, clues: Clues): Generator<Edit> {
  const lines = readLines(source, dialect).filter(
    ({ text, tokens }) => tokens.length > 0 && !HANDS_OFF.test(text),
  );
  const stock = stockOf(lines, dialect, clues.answers);
  const editors = [
    rewriting(TABLE_IDIOMS),
    liftedBounds,
    deletions,
    swapping(COMPARISONS),
    swapping(OPERATORS),
    flags,
    indents,
    constants,
    strings,
    offByOne,
    rewriting([...IDIOMS, ...clues.likelyRewrites]),
    likeVariables,
    swaps,
    negations,
    unlikeValues,
    rewriting(clues.otherRewrites),
    // In code that is only slow, a new term could do no more than dodge the cases that show it.
    ...(clues.isOnlySlow ? [] : [lostTerms]),
  ];
  const seen = new Set(lines.map(({ number, text }) => `${number} ${text}`));
  for (const editor of editors) {
    for (const line of lines) {
      for (const replacement of editor(line, stock)) {
        const key = `${line.number} ${replacement}`;
        if (!seen.has(key)) yield { line: line.number, replacement };
        seen.add(key);
      }
    }
  }
}
