// A sentinel is the value that a memo holds for "not computed yet". Where a position really has
// that value, the memo solves it again at every visit. A sentinel may be any number, so no fixed
// cases can meet them all, and these are built for the numbers in the code. They are inputs within
// the constraints like any other, so a number that is no sentinel only costs time.
import type { Exam } from '../../solvers/core/exam.ts';
import { seededRandom } from '../../solvers/core/random.ts';
import { isAllowed } from '../../solvers/input/check.ts';
import type { Args } from '../../solvers/input/input.ts';
import type { Stage } from './cases.ts';

const MOST_SENTINELS = 20;

const LITERAL = String.raw`(?<![\w.])(?:0x[\da-f]+|\d[\d_']*(?:\.\d*)?(?:e\+?\d+)?)[luf]*`;
const ARITHMETIC = new RegExp(String.raw`${LITERAL}(?:\s*(?:\*\*|<<|[-+*])\s*${LITERAL})*`, 'gi');
const POWER_CALL = /(?:\w+\.)?\bpow\(\s*(\d+)\s*,\s*(\d+)\s*\)/g;

/** Three or more in a list are a test's data. */
const DATA = new RegExp(String.raw`[[{]\s*-?${LITERAL}(?:\s*,\s*-?${LITERAL}){2,}`, 'gi');

type Operator = [sign: RegExp, apply: (a: number, b: number) => number];

/** The loosest first. Each pattern finds the last use, so that a chain is worked from the left. */
const OPERATORS: Operator[] = [
  [/^(.*)<<(.*)$/, (a, b) => a * 2 ** b],
  [/^(.*(?<!\de))\+(.*)$/i, (a, b) => a + b],
  [/^(.*)-(.*)$/, (a, b) => a - b],
  [/^(.*[^*])\*([^*].*)$/, (a, b) => a * b],
  [/^(.*)\*\*(.*)$/, (a, b) => a ** b],
];

const LONGEST_EXPRESSION = 60;

function evaluate(text: string): number {
  for (const [sign, apply] of OPERATORS) {
    const sides = sign.exec(text);
    if (sides) return apply(evaluate(sides[1]), evaluate(sides[2]));
  }
  return Number(text.replace(/^0x/i.test(text) ? /[lu]/gi : /[_'luf]/gi, ''));
}

/** The whole numbers above 0 that the code spells out, in any language that the judge takes. */
export function numbersIn(source: string): number[] {
  const code = source.replace(POWER_CALL, '$1**$2').replace(DATA, '');
  const expressions = (code.match(ARITHMETIC) ?? [])
    .map((text) => text.replace(/\s/g, ''))
    .filter(({ length }) => length <= LONGEST_EXPRESSION);
  // A minus in front may belong to the first term alone: -10**6 - 7.
  const values = expressions.flatMap((text) => [evaluate(text), evaluate(`0-${text}`)]);
  return [...new Set(values.map(Math.abs))].filter((value) => Number.isInteger(value) && value > 0);
}

/** The stages, with a last one for this code instead of any for other code. */
export function withSentinels(stages: readonly Stage[], exam: Exam, source: string): Stage[] {
  const { problem, againstSentinel, allowance } = exam;
  const fixed = stages.filter(({ sentinels }) => !sentinels);
  if (!againstSentinel) return fixed;
  const sentinels = new Map<Args, number>();
  let aimedAt = 0;
  // −1 has spellings with no 1 in them, such as ~0.
  for (const sentinel of new Set([1, ...numbersIn(source)])) {
    const inputs = againstSentinel(sentinel).filter((args) => isAllowed(problem.official, args));
    for (const args of inputs) sentinels.set(args, sentinel);
    if (inputs.length > 0 && ++aimedAt === MOST_SENTINELS) break;
  }
  const { size, maxSize, ofSize } = problem.official;
  const rows = [...sentinels.keys()].sort((a, b) => size(a) - size(b));
  // At full size a slowdown that is only quadratic shows, beside an ordinary row as long.
  const full = rows.filter((args) => size(args) === maxSize);
  const ordinary = full.length > 0 ? [ofSize(maxSize, seededRandom(1))] : [];
  const inputs = rows.toSpliced(rows.length - full.length, 0, ...ordinary);
  const yardsticks = new Map(full.map((args) => [args, ordinary[0]]));
  return [...fixed, { name: 'Numbers from your code', inputs, allowance, sentinels, yardsticks }];
}
