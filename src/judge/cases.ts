import type { Mistake } from '../../solvers/core/mistake.ts';
import type { Limits, Problem } from '../../solvers/core/problem.ts';
import { randomInteger, randomRow, seededRandom, type Random } from '../../solvers/core/random.ts';
import { clamp, everyRow, fit, onKnifeEdge, repeatTo } from './rows.ts';
import type { Exam, Row } from './types.ts';

export interface Stage {
  name: string;
  rows: Row[];
}

/** Up to this length, even trying every line of play is quick. */
export const SHORT = 12;

/** Here any exponential solution is too slow, and any other is still quick. */
export const MEDIUM = 100;

/** A slow mistake's input, made long enough that the slowness shows. */
export function stretchedInput({ official }: Problem, { input }: Mistake): Row {
  return repeatTo(Math.min(MEDIUM, official.maxLength), input);
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function smallValues({ minValue }: Limits): Row {
  return minValue < 0 ? [0, 1, -1] : [minValue, minValue + 1, minValue + 9];
}

function extremeValues({ minValue, maxValue }: Limits): Row {
  return minValue < 0 ? [0, maxValue, minValue] : [minValue, maxValue];
}

type Style = (random: Random, limits: Limits, length: number) => Row;

const anyValues: Style = (random, { minValue, maxValue }, length) =>
  randomRow(random, length, minValue, maxValue);

const oneDigit: Style = (random, limits, length) =>
  randomRow(random, length, clamp(limits, -9), clamp(limits, 9));

const rareSpikes: Style = (random, limits, length) => {
  const spikes = anyValues(random, limits, length);
  return oneDigit(random, limits, length).map((small, i) => (random() < 0.2 ? spikes[i] : small));
};

const runsOfExtremes: Style = (random, limits, length) => {
  const extremes = extremeValues(limits);
  const chanceOfNewRun = 1 / Math.sqrt(length);
  const row: number[] = [];
  let value = limits.minValue;
  while (row.length < length) {
    if (random() < chanceOfNewRun) value = extremes[randomInteger(random, 0, extremes.length - 1)];
    row.push(value);
  }
  return row;
};

const STYLES = [anyValues, oneDigit, rareSpikes, runsOfExtremes];

function styleInTurn(turn: number): Style {
  return STYLES[turn % STYLES.length];
}

/** Random rows of one length: on both sides of a change of winner, if a few tries find one. */
function tellingRows(problem: Problem, random: Random, length: number): Row[] {
  let rows: Row[] = [];
  for (let tries = 0; tries <= 40 && rows.length < 2; tries++) {
    const style = styleInTurn(length + tries);
    rows = onKnifeEdge(problem, style(random, problem.official, length));
  }
  return rows;
}

function shortStages({ problem, mistakes }: Exam, random: Random): Stage[] {
  const { official, examples } = problem;
  const extremes = extremeValues(official);
  const randomRows = range(1, 400).flatMap((turn) => {
    const style = styleInTurn(turn);
    return onKnifeEdge(problem, style(random, official, randomInteger(random, 2, SHORT)));
  });
  return [
    { name: 'Official examples', rows: [...examples] },
    {
      name: 'Edge cases',
      rows: [
        ...mistakes.map(({ input }) => input).filter(({ length }) => length <= SHORT),
        ...everyRow(extremes, extremes.length > 2 ? 5 : 8),
        ...range(1, SHORT).flatMap((length) => extremes.map((value) => repeatTo(length, [value]))),
      ],
    },
    { name: 'Every tiny row', rows: everyRow(smallValues(official), 6) },
    { name: 'Random rows', rows: randomRows },
  ];
}

/** Rows of one length, and just under, that push sums and tables to their ends. */
function extremeRows(problem: Problem, random: Random, length: number): Row[] {
  const { minValue: min, maxValue: max } = problem.official;
  const half = Math.floor(length / 2);
  const step = (max - min) / length;
  const rising = range(1, length).map((i) => clamp(problem.official, Math.round(min + i * step)));
  const mixed = [
    ...STYLES.map((style) => style(random, problem.official, length)),
    rising,
    [...repeatTo(half, [max]), ...repeatTo(length - half, [min])],
    // Odd sums this large are past what a float holds exactly.
    randomRow(random, length, Math.ceil(max * 0.9), max),
  ];
  const lengths = [length, length - 1, length - 2];
  return [
    ...mixed.map((row) => onKnifeEdge(problem, row)[0]),
    ...lengths.map((n) => repeatTo(n, [min])),
    ...lengths.map((n) => repeatTo(n, [max])),
    repeatTo(length, [max, min]),
  ];
}

function longStages({ problem, mistakes, hardRows }: Exam, random: Random): Stage[] {
  const { official } = problem;
  const { maxLength } = official;
  const allowed = (lengths: number[]): number[] => lengths.filter((n) => n <= maxLength);

  // Big steps first, so that an exponential solution meets the time limit once, and soon.
  const ladder = allowed([16, 20, 40, MEDIUM]).map((n) => anyValues(random, official, n));
  const slow = mistakes.filter(({ symptom }) => symptom === 'slow');
  const lengths = allowed([...range(SHORT + 1, MEDIUM), 128, 256, 257]);
  const sizes = [...[MEDIUM, 1_000].filter((n) => n < maxLength), maxLength];
  const extreme = [...sizes.flatMap((n) => extremeRows(problem, random, n)), ...hardRows];
  // Short ones first, so that a recursive solution meets them before its stack runs out.
  extreme.sort((a, b) => a.length - b.length);
  const isLargest = (row: Row): boolean => row.length > 0.9 * maxLength;
  return [
    {
      name: 'Longer rows',
      rows: [
        ...ladder,
        ...slow.map((mistake) => stretchedInput(problem, mistake)),
        ...lengths.flatMap((n) => tellingRows(problem, random, n)),
      ],
    },
    { name: 'Extreme values', rows: extreme.filter((row) => !isLargest(row)) },
    { name: 'Maximum sizes', rows: extreme.filter(isLargest) },
  ];
}

/** The same cases every time, all within the official limits, from short rows to long ones. */
export function buildStages(exam: Exam): Stage[] {
  const { official, leetcode } = exam.problem;
  const random = seededRandom(leetcode);
  return [...shortStages(exam, random), ...longStages(exam, random)]
    .map(({ name, rows }) => ({ name, rows: rows.flatMap((row) => fit(official, row)) }))
    .filter(({ rows }) => rows.length > 0);
}
