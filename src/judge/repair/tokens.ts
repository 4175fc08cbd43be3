// Just enough reading of Python and JavaScript to suggest edits. One that breaks the code only
// fails its trial, so nothing here has to be exact.
import { splitLines } from './apply.ts';

export type Dialect = 'js' | 'py';

export interface Token {
  text: string;
  kind: 'comment' | 'string' | 'number' | 'word' | 'symbol';
  /** Columns within its line. */
  from: number;
  to: number;
}

export interface Line {
  /** From 1. */
  number: number;
  text: string;
  /** Without comments. */
  tokens: Token[];
}

const COMMENTS = {
  js: String.raw`//.*|/\*[^]*?\*/`,
  py: String.raw`#.*|"""[^]*?"""|'''[^]*?'''`,
};

/** The inside of a template or an f-string is read as code, since memo keys are built there. */
function tokenPattern(dialect: Dialect): RegExp {
  const kinds = {
    comment: COMMENTS[dialect],
    string: String.raw`(?<!\bf)(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`,
    number: String.raw`\d[\d_]*(?:\.\d+)?(?:e\d+)?\w*`,
    word: String.raw`not in\b|is not\b|(?:self\.|this\.)?[\p{L}_$][\p{L}\d_$]*`,
    symbol: String.raw`[=!]==|\.\.\.|[=-]>|\+\+|--|&&|\|\||\?\?|<<|>>|\*\*|//|[-+*/<>=!]=|\S`,
  };
  const groups = Object.entries(kinds).map(([kind, pattern]) => `(?<${kind}>${pattern})`);
  return new RegExp(groups.join('|'), 'gu');
}

export function readLines(source: string, dialect: Dialect): Line[] {
  const lines = splitLines(source).map((text, i): Line => ({ number: i + 1, text, tokens: [] }));
  const joined = lines.map(({ text }) => text).join('\n');
  let [index, lineStart] = [0, 0];
  for (const { 0: text, index: at, groups = {} } of joined.matchAll(tokenPattern(dialect))) {
    while (at > lineStart + lines[index].text.length) lineStart += lines[index++].text.length + 1;
    const kind = Object.keys(groups).find((name) => groups[name]) as Token['kind'];
    const from = at - lineStart;
    if (kind !== 'comment') lines[index].tokens.push({ text, kind, from, to: from + text.length });
  }
  return lines;
}

const RESERVED = new Set([
  'not in',
  'is not',
  ...`and as break case catch class const continue def default del do elif else except export extends
  finally for function global if import in instanceof interface is lambda let new nonlocal not
  of or pass private public raise readonly return self static switch this throw try typeof var
  void while with yield any boolean bool float int number str string List Optional $`.split(/\s+/),
]);

/** Classes, and what the language supplies. They may be part of an operand, but never vary. */
const SUPPLIED = /^([A-Z][a-z]\w+|true|false|null|undefined|console|inf|math|sys|_)$/;

export function isValueWord(tokens: readonly Token[], i: number): boolean {
  const { kind, text } = tokens[i];
  if (kind !== 'word' || tokens[i - 1]?.text === '.') return false;
  return !RESERVED.has(text) || (/^(float|int)$/.test(text) && tokens[i + 1]?.text === '(');
}

export function isVariable(tokens: readonly Token[], i: number): boolean {
  return isValueWord(tokens, i) && !SUPPLIED.test(tokens[i].text) && !RESERVED.has(tokens[i].text);
}

export type Role = 'function' | 'container' | 'value';

/** How the word at `i` is used there. */
export function roleAt(tokens: readonly Token[], i: number): Role {
  const next = tokens[i + 1]?.text;
  if (next === '(') return 'function';
  return next === '[' || next === '.' ? 'container' : 'value';
}

/** The index of the bracket that closes the one at `open`, or −1 if it is on another line. */
function closerOf(tokens: readonly Token[], open: number): number {
  let depth = 0;
  for (let i = open; i < tokens.length; i++) {
    if (/^[([]$/.test(tokens[i].text)) depth++;
    if (/^[)\]]$/.test(tokens[i].text) && --depth === 0) return i;
  }
  return -1;
}

/** A run of tokens, by the indexes of its first and last. */
export interface Operand {
  first: number;
  last: number;
}

/** Each number, and each name with the calls, indexes and fields that follow it: `dp[i][m]`. */
export function operandsIn(tokens: readonly Token[]): Operand[] {
  return tokens.flatMap(({ kind }, first) => {
    if (kind !== 'number' && !isValueWord(tokens, first)) return [];
    let last = first;
    while (last >= 0 && /^[.([]$/.test(tokens[last + 1]?.text ?? '')) {
      last = tokens[last + 1].text === '.' ? last + 2 : closerOf(tokens, last + 1);
    }
    return last >= 0 && last < tokens.length ? [{ first, last }] : [];
  });
}
