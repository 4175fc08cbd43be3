// Two lists of one length: two values for each item.
import type { Problem } from '../../../solvers/core/problem.ts';
import { randomInteger, type Random } from '../../../solvers/core/random.ts';
import { rangeInclusive } from '../../../solvers/core/range.ts';
import type { Args } from '../../../solvers/input/input.ts';
import { onKnifeEdge, tellingInputs } from './knife-edge.ts';
import { ladderLengths, LIST_SCALE } from './list.ts';
import {
  everyRow,
  extremeLengths,
  extremeValues,
  listLimits,
  repeatTo,
  simplerRows,
  smallValues,
  type Row,
} from './rows.ts';
import type { Cases, Shape } from './shape.ts';
import { styleInTurn } from './styles.ts';

function everyPair(values: Row, longest: number): Args[] {
  return everyRow(values, 2 * longest)
    .filter(({ length }) => length % 2 === 0)
    .map((both) => [both.slice(0, both.length / 2), both.slice(both.length / 2)]);
}

function cases(problem: Problem, random: Random): Cases {
  const { official } = problem;
  const { short, medium } = LIST_SCALE;
  const limits = listLimits(official);
  const draw = (turn: number, length: number): Row[] =>
    official.parameters.map(() => styleInTurn(turn)(random, limits, length));
  const extremes = everyPair(extremeValues(limits), 1) as Row[][];

  return {
    edge: everyPair(extremeValues(limits), 3),
    tiny: everyPair(smallValues(limits), 3),
    random: rangeInclusive(1, 300).flatMap((turn) =>
      onKnifeEdge(problem, draw(turn, randomInteger(random, 2, short))),
    ),
    ladder: ladderLengths(problem).map((length) => official.ofSize(length, random)),
    longer: rangeInclusive(short + 1, medium).flatMap((length) =>
      tellingInputs(problem, (tries) => draw(length + tries, length)),
    ),
    extreme: extremeLengths(limits).flatMap((length) => [
      draw(0, length),
      draw(1, length - 1),
      ...extremes.map((item) => item.map((value) => repeatTo(length, value))),
    ]),
  };
}

export const pair: Shape = {
  scale: () => ({ ...LIST_SCALE, specialCase: 0 }),
  cases,
  simpler: simplerRows,
};
