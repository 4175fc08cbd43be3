import { countOf, formatNumber } from '../../../solvers/core/format.ts';
import { playerOnTurn, sumOf, type Play } from '../../../solvers/core/game.ts';
import type { Answer, Problem } from '../../../solvers/core/problem.ts';

export interface Solution extends Play {
  problem: Problem;
  approach: string;
  row: number[];
  answer: Answer;
}

/** All the indexes of a short list; of a long one, `each` from either end with a gap between. */
function shortened(
  length: number,
  each: number,
  show: (index: number) => string,
  gap: (count: number) => string,
): string[] {
  const range = (from: number, count: number): string[] =>
    Array.from({ length: count }, (_, offset) => show(from + offset));
  if (length <= 2 * each + 1) return range(0, length);
  return [...range(0, each), gap(length - 2 * each), ...range(length - each, each)];
}

export function asText({ problem, row, answer, scores, line }: Solution): string {
  const width = String(line.length).length;

  function describeTurn(turn: number): string {
    const { from, to } = line[turn];
    const values = shortened(
      to - from,
      3,
      (offset) => String(row[from + offset]),
      (count) => `… ${formatNumber(count)} more …`,
    );
    const total = to - from > 1 ? ` (total ${sumOf(row, line[turn])})` : '';
    const number = String(turn + 1).padStart(width);
    return `  ${number}. ${playerOnTurn(turn)} takes ${values.join(', ')}${total}`;
  }

  return [
    `${problem.title}, ${countOf(row.length, problem.item)}`,
    `Answer: ${answer}`,
    `Scores: Alice ${scores.alice}, Bob ${scores.bob}`,
    'Best play:',
    ...shortened(
      line.length,
      8,
      describeTurn,
      (count) => `  … ${countOf(count, 'more turn')} (--json has them all) …`,
    ),
  ].join('\n');
}

export function asJson({ problem, approach, row, answer, scores, line }: Solution): string {
  const turns = line.map(({ from, to }, turn) => ({
    player: playerOnTurn(turn),
    from,
    to,
    taken: row.slice(from, to),
  }));
  return JSON.stringify({ game: problem.id, approach, answer, scores, line: turns });
}
