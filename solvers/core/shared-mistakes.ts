// Mistakes and patches that several games have in common.
import type { Args } from '../input/input.ts';
import { formatNumber } from './format.ts';
import type { KnownMistake } from './mistake.ts';
import type { Patch } from './patch.ts';

/** For a game played at both ends: `takesLeft` decides, instead of the better result. */
export function endChosenBy(takesLeft: string): Patch {
  return {
    ts: { 'Math.max(takeLeft, takeRight)': `${takesLeft} ? takeLeft : takeRight` },
    py: { 'max(take_left, take_right)': `take_left if ${takesLeft} else take_right` },
  };
}

/** For a loop over moves: keeps the last move whose `gain` beats the earlier gains by `beats`. */
export function moveChosenBy(gain: string, beats: '>' | '>='): Patch {
  const [test, worth] = [`${gain} ${beats} most`, `${gain} - reply`];
  return {
    ts: {
      'best = -Infinity': 'best = 0, most = -Infinity',
      [`best = Math.max(best, ${worth});`]: `if (${test}) {\n  most = ${gain};\n  best = ${worth};\n}`,
    },
    py: {
      'best = -inf': 'best, most = 0, -inf',
      [`best = max(best, ${worth})`]: `if ${test}:\n    most = ${gain}\n    best = ${worth}`,
    },
  };
}

/**
 * A memo of leads that takes a real lead for "not computed". `stored` is what the C++ listing calls
 * the memo's cell, and every lead is the sentinel on `input` and `longInput`.
 */
export function sentinelIsALead(
  sentinel: 0 | -1,
  stored: string,
  input: Args,
  longInput: Args,
): KnownMistake {
  const lead = formatNumber(sentinel);
  const cpp = {
    'optional<int>': 'int',
    nullopt: `${sentinel}`,
    [`${stored}.has_value()) return *`]: `${stored} != ${sentinel}) return `,
  };
  const java = { 'Integer[]': 'int[]', '!= null': `!= ${sentinel}` };
  const onZero: Patch = {
    ts: { 'known !== undefined': 'known' },
    py: { 'i in memo': 'memo.get(i)' },
    cpp,
    java: { ...java, 'Integer[n]': 'int[n]' },
  };
  const onMinusOne: Patch = {
    ts: { '<number | undefined>(n)': '<number>(n).fill(-1)', '!== undefined': '!== -1' },
    py: { 'dict[int, float] = {}': 'list[float] = [-1] * n', 'i in memo': 'memo[i] != -1' },
    cpp,
    java: { ...java, 'Integer[n];': 'int[n];\njava.util.Arrays.fill(memo, -1);' },
  };
  return {
    id: sentinel === 0 ? 'zero-means-unsolved' : 'minus-one-means-unsolved',
    title: `Using ${lead} for “not computed yet”`,
    explanation:
      `A lead can really be ${lead}, and on some rows every lead is. The memo then treats each ` +
      'stored lead as missing, and computes it again. For “not computed yet”, use a value that ' +
      'no lead can have.',
    behaviour: {
      title: `It is slow on a row ${sentinel === 0 ? 'of zeros' : `where every lead is ${lead}`}`,
      explanation:
        `The lead is ${lead} in every position of this row. A memo may be using ${lead} to mean ` +
        '“not computed yet”, so it solves each position again and again.',
    },
    input,
    symptom: 'slow',
    longInputs: [longInput],
    approach: 'memo',
    patch: sentinel === 0 ? onZero : onMinusOne,
  };
}
