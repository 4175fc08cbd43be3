// From a few words of rules to a whole Problem.
import { defineProblem, type Description, type Problem } from '../core/problem.ts';
import { randomRow, seededRandom } from '../core/random.ts';
import { lead, lowLead, wins } from '../core/recurrence.ts';
import type { Argument, Input } from '../input/input.ts';
import { gameOf } from './game.ts';
import { handySize, judgedInput, solvedInput } from './limits.ts';
import { eitherOf } from './read.ts';
import { spell, type Rules } from './rules.ts';
import { solveHeaps, type SolvedHeaps } from './solve-heap.ts';
import { solveRow, type SolvedRow } from './solve-row.ts';

type Particulars = Pick<
  Description,
  'signature' | 'examples' | 'recurrence' | 'answerFrom' | 'fastest' | 'bestPlay'
>;

const TITLES = {
  take: { squares: 'a square', primes: 'a prime', powers: 'a power of two' },
  from: { front: 'the front', ends: 'either end', heap: 'a heap' },
  win: { most: '', least: ', lowest wins', last: '', 'not-last': ', last move loses' },
  twist: {
    none: '',
    'no-repeat': ', no repeats',
    'no-less': ', never fewer',
    'up-to-double': ', up to double',
  },
};

function titleOf({ from, take, win, twist }: Rules): string {
  const counts = typeof take === 'string' ? TITLES.take[take] : eitherOf(take);
  return `Take ${counts} from ${TITLES.from[from]}${TITLES.twist[twist]}${TITLES.win[win]}`;
}

function ofRow(rules: Rules, limits: Input): Particulars {
  function solved(stones: Argument): SolvedRow {
    limits.check([stones]);
    return solveRow(rules, stones as readonly number[]);
  }

  const size = handySize(rules);
  const random = seededRandom([...spell(rules)].reduce((sum, it) => sum + it.charCodeAt(0), 0));
  return {
    signature: { name: 'play', returns: 'int' },
    examples: [size, size - 2].map((length) => [randomRow(random, length, -5, 9)]),
    recurrence: rules.win === 'least' ? lowLead('d') : lead('d'),
    answerFrom: ({ alice, bob }) => alice - bob,
    fastest: (stones) => solved(stones).answer,
    bestPlay: (stones) => solved(stones).bestLine(),
  };
}

function ofHeap(rules: Rules, limits: Input): Particulars {
  let heaps = solveHeaps(rules, 100);

  function solvedUpTo(n: Argument): SolvedHeaps {
    limits.check([n]);
    // The judge asks about many heaps of nearly one size.
    const size = Math.min(2 * Number(n), limits.maxSize);
    if (Number(n) > heaps.largest) heaps = solveHeaps(rules, size);
    return heaps;
  }

  // A win and then a loss, where the game has both.
  const near = Array.from({ length: 20 }, (_, more) => handySize(rules) + 2 + more);
  const first = near.find(heaps.wins) ?? near[0];
  const others = [...near.keys()].map((less) => first - less - 1).filter((n) => n > 0);
  const second = [...others, ...near].find((n) => heaps.wins(n) !== heaps.wins(first));
  return {
    signature: { name: 'play', returns: 'boolean' },
    examples: [[first], [second ?? first - 1]],
    recurrence: wins('wins'),
    answerFrom: (outcome) => outcome.lead > 0,
    fastest: (n) => solvedUpTo(n).wins(Number(n)),
    bestPlay: (n) => solvedUpTo(n).bestLine(Number(n)),
  };
}

export function problemOf(rules: Rules): Problem {
  const name = spell(rules);
  const limits = solvedInput(rules);
  return defineProblem({
    slug: name,
    id: name,
    title: titleOf(rules),
    lesson: 'practice',
    official: judgedInput(rules),
    limits,
    searchSize: rules.from === 'ends' ? 40 : 100,
    approaches: [],
    rules: (input) => gameOf(rules, input),
    ...(rules.from === 'heap' ? ofHeap : ofRow)(rules, limits),
  });
}
