import { countOf, formatNumber } from '../format.ts';
import { fieldsKey, phrase, type Action, type Game } from '../game.ts';
import { turnsOf, type Line } from '../line.ts';
import { stretch } from '../picture.ts';

/** How many stones the heap still has. */
export type Heap = { left: number };

/** One heap, which whoever cannot move loses. `counts` gives the takes that fit what is left. */
export function oneHeap(n: number, counts: (left: number) => number[]): Game<Heap> {
  return {
    start: { left: n },
    moves: ({ left }) =>
      counts(left).map((count) => ({
        id: `${count}`,
        label: `take ${count}`,
        handle: left - count,
        touches: { from: left - count, to: left },
        points: 0,
        next: { left: left - count },
      })),
    key: fieldsKey,
    ending: () => -1,
    picture: ({ left }) => ({ kind: 'heaps', sizes: [n], remaining: stretch(0, left) }),
    prompt: 'choose how many stones to take',
    describe: ({ touches }) =>
      phrase(
        'take',
        'takes',
        `${countOf(touches.to - touches.from, 'stone')}, leaving ${formatNumber(touches.from)}`,
      ),
  };
}

/** The line in which each turn takes the count that `choose` gives for what is left. */
export function heapLine(n: number, choose: (left: number) => number, mostTurns = Infinity): Line {
  const actions: Action[] = [];
  for (let left = n; left > 0;) {
    if (actions.length === mostTurns) return { turns: turnsOf(actions), unfinished: true };
    const from = left - choose(left);
    actions.push({ touches: { from, to: left }, points: 0 });
    left = from;
  }
  return { turns: turnsOf(actions) };
}
