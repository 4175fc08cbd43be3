// Ways to draw a random row. Values of one size hide every shortcut that assumes an even row.
import { randomInteger, randomRow, type Random } from '../../../solvers/core/random.ts';
import { rangeInclusive } from '../../../solvers/core/range.ts';
import type { ListParameter } from '../../../solvers/input/input.ts';
import { extremeValues, repeatTo, type Row } from './rows.ts';
import { clamp } from './values.ts';

type Style = (random: Random, limits: ListParameter, length: number) => Row;

export const anyValues: Style = (random, { minValue, maxValue }, length) =>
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

/** Each number of digits is as likely as any other, up to a top that differs from row to row. */
const mixedSizes: Style = (random, limits, length) => {
  const top = limits.maxValue ** (0.3 + 0.7 * random());
  return Array.from({ length }, () => {
    const sign = limits.minValue < 0 && random() < 0.5 ? -1 : 1;
    return clamp(limits, sign * Math.round(top ** random()));
  });
};

/** Mixed sizes in a few sorted stretches: slopes, peaks and valleys. */
const slopes: Style = (random, limits, length) => {
  const rest = [...mixedSizes(random, limits, length)];
  const stretches: number[][] = [];
  while (rest.length > 0) {
    const direction = random() < 0.5 ? -1 : 1;
    stretches.push(
      rest.splice(0, randomInteger(random, 1, length)).sort((a, b) => direction * (a - b)),
    );
  }
  return stretches.flat();
};

/** A short pattern again and again, so that a small gain adds up. */
const repeating: Style = (random, limits, length) =>
  repeatTo(length, mixedSizes(random, limits, randomInteger(random, 2, 6)));

/** Values at or beside the extremes, so that large sums nearly tie. */
const nearExtremes: Style = (random, limits, length) => {
  const extremes = extremeValues(limits);
  return randomRow(random, length, 0, extremes.length - 1).map((which) =>
    clamp(limits, extremes[which] + randomInteger(random, -2, 2)),
  );
};

const PLAIN_STYLES = [anyValues, oneDigit, rareSpikes, runsOfExtremes];

/** An odd number, so that each meets rows of both even and odd length. */
const STYLES = [...PLAIN_STYLES, mixedSizes, slopes, repeating, nearExtremes, mixedSizes];

export function styleInTurn(turn: number): Style {
  return STYLES[turn % STYLES.length];
}

/** Rows of one length that push sums and tables to their ends. */
export function mixedRows(limits: ListParameter, random: Random, length: number): Row[] {
  const { minValue: min, maxValue: max } = limits;
  const half = Math.floor(length / 2);
  const step = (max - min) / length;
  return [
    ...PLAIN_STYLES.map((style) => style(random, limits, length)),
    rangeInclusive(1, length).map((i) => clamp(limits, Math.round(min + i * step))),
    [...repeatTo(half, [max]), ...repeatTo(length - half, [min])],
    // Odd sums this large are past what a float holds exactly.
    randomRow(random, length, Math.ceil(max * 0.9), max),
    mixedSizes(random, limits, length),
  ];
}
