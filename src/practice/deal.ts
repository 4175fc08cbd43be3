import type { Problem } from '../../solvers/core/problem.ts';
import { randomInteger, randomRow, type Random } from '../../solvers/core/random.ts';
import {
  HEAP_WINS,
  PLACES,
  ROW_WINS,
  SERIES,
  TWISTS,
  type Rules,
} from '../../solvers/rules/rules.ts';
import type { Order } from './orders.ts';
import { flawOf } from './worth-solving.ts';

/** Larger counts need a longer row than a phone shows well. */
const LARGEST_DEALT = 7;
const CHANCE_OF_SERIES = 0.25;

function anyRules(random: Random): Rules {
  const anyOf = <Item>(items: readonly Item[]): Item =>
    items[randomInteger(random, 0, items.length - 1)];
  const from = anyOf(PLACES);
  const counts = randomRow(random, randomInteger(random, 2, 4), 1, LARGEST_DEALT);
  const isSeries = from === 'heap' && random() < CHANCE_OF_SERIES;
  return {
    from,
    take: isSeries ? anyOf(SERIES) : [...new Set(counts)].sort((a, b) => a - b),
    win: from === 'heap' ? anyOf(HEAP_WINS) : anyOf(ROW_WINS),
    twist: anyOf(TWISTS),
  };
}

/** A game that fits the order and is worth solving. Every order has many. */
export function deal(order: Order, lessons: readonly Problem[], random: Random): Rules {
  for (;;) {
    const rules = anyRules(random);
    if (order.fits(rules) && !flawOf(rules, lessons)) return rules;
  }
}
