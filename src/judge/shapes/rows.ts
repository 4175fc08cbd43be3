// Rows as raw material for the shapes that are made of lists.
import { randomInteger, randomRow, type Random } from '../../../solvers/core/random.ts';
import { rangeInclusive } from '../../../solvers/core/range.ts';
import type { Args, Input, ListParameter } from '../../../solvers/input/input.ts';
import { clamp, towardZero } from './values.ts';

export type Row = readonly number[];

/** An input's lists all have the same limits. */
export function listLimits({ parameters }: Input): ListParameter {
  return parameters[0] as ListParameter;
}

export function repeatTo(length: number, pattern: Row): Row {
  const row = new Array<number>(length);
  for (let i = 0; i < length; i++) row[i] = pattern[i % pattern.length];
  return row;
}

/** Every row of these values, shortest first. */
export function everyRow(values: Row, longest: number): Row[] {
  const byLength: Row[][] = [[[]]];
  for (let length = 1; length <= longest; length++) {
    byLength.push(byLength[length - 1].flatMap((row) => values.map((value) => [...row, value])));
  }
  return byLength.slice(1).flat();
}

export function smallValues({ minValue }: ListParameter): Row {
  return minValue < 0 ? [0, 1, -1] : [minValue, minValue + 1, minValue + 9];
}

export function extremeValues({ minValue, maxValue }: ListParameter): Row {
  return minValue < 0 ? [0, maxValue, minValue] : [minValue, maxValue];
}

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

const STYLES = [anyValues, oneDigit, rareSpikes, runsOfExtremes];

export function styleInTurn(turn: number): Style {
  return STYLES[turn % STYLES.length];
}

/** Rows of one length that push sums and tables to their ends. */
export function mixedRows(limits: ListParameter, random: Random, length: number): Row[] {
  const { minValue: min, maxValue: max } = limits;
  const half = Math.floor(length / 2);
  const step = (max - min) / length;
  return [
    ...STYLES.map((style) => style(random, limits, length)),
    rangeInclusive(1, length).map((i) => clamp(limits, Math.round(min + i * step))),
    [...repeatTo(half, [max]), ...repeatTo(length - half, [min])],
    // Odd sums this large are past what a float holds exactly.
    randomRow(random, length, Math.ceil(max * 0.9), max),
  ];
}

/** Rows of the least and the greatest value, of one length and just under. */
export function uniformRows({ minValue, maxValue }: ListParameter, length: number): Row[] {
  const lengths = [length, length - 1, length - 2];
  return [
    ...lengths.map((n) => repeatTo(n, [minValue])),
    ...lengths.map((n) => repeatTo(n, [maxValue])),
    repeatTo(length, [maxValue, minValue]),
  ];
}

export function extremeLengths({ maxLength }: ListParameter): number[] {
  return [...[100, 1_000].filter((n) => n < maxLength), maxLength];
}

/** For lists of one length, which all lose the same places. */
export function* simplerRows(official: Input, args: Args): Generator<Args> {
  const rows = args as readonly Row[];
  const { length } = rows[0];
  for (let size = Math.ceil(length / 2); size >= 1; size = size > 4 ? size >> 1 : size - 1) {
    const step = size > 4 ? size : 1;
    for (let from = 0; from + size <= length; from += step) {
      yield rows.map((row) => [...row.slice(0, from), ...row.slice(from + size)]);
    }
    yield rows.map((row) => row.slice(size, -size));
  }
  const choices = rows.map((row) => row.map((value) => towardZero(listLimits(official), value)));
  const ways = [...choices[0][0].keys()];
  for (const way of ways) yield choices.map((row) => row.map((values) => values[way]));
  for (const way of ways) {
    for (const [which, row] of rows.entries()) {
      for (const i of row.keys()) yield rows.with(which, row.with(i, choices[which][i][way]));
    }
  }
}
