// The sentences that a board says.
import { countOf, formatNumber } from '../../solvers/core/format.ts';
import { sumOf, type Move, type Scores } from '../../solvers/core/game.ts';
import {
  atTurn,
  finalLeadAfter,
  greediest,
  isOver,
  isReadersTurn,
  moverOf,
  movesOf,
  stateOf,
  type Match,
} from './match.ts';
import { asValue, costOf, worthOf } from './worth.ts';

const LONGEST_SUM = 4;

/** "the 7", "2 + 7 = 9" or "12 piles totalling 340". */
export function haul({ row, terms }: Match, { taken, points }: Move): string {
  const items = row.slice(taken.from, taken.to);
  const total = formatNumber(points);
  if (items.length === 1) return `the ${total}`;
  if (items.length > LONGEST_SUM) return `${countOf(items.length, terms.item)} totalling ${total}`;
  return `${items.map(formatNumber).join(' + ').replaceAll('+ −', '− ')} = ${total}`;
}

/** What a move would do, said before it is made. */
export function preview(match: Match, move: Move, hints: boolean): string {
  const now = match.game.status?.(stateOf(match));
  const next = match.game.status?.(move.next);
  const effect = next ? `, ${next === now ? 'keeping' : 'making'} ${next}` : '';
  const sentence = `Take ${haul(match, move)}${effect}.`;
  if (!hints) return sentence;
  const cost = costOf(match, move);
  const rank = cost === 0 ? 'a best move' : `${formatNumber(cost)} short of the best`;
  return `${sentence} Worth ${formatNumber(worthOf(match, move))}: ${rank}.`;
}

/** Where the move leaves its maker at the end, with best play after it. */
function finish(match: Match, move: Move): string {
  const { meaning } = match.terms.value;
  const lead = finalLeadAfter(match, move);
  if (meaning === 'total') return `with ${formatNumber(asValue(meaning, lead, sumOf(match.row)))}`;
  return lead === 0 ? 'level' : `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
}

/** A cost with its measure, which differs from game to game: "1 stone" or "6 in lead". */
function measured({ terms }: Match, cost: number): string {
  return terms.value.meaning === 'total' ? countOf(cost, 'stone') : `${formatNumber(cost)} in lead`;
}

function comparison(match: Match, others: Move[], move: Move): string {
  const grab = greediest(others);
  const grabCost = costOf(match, grab);
  if (grab.points > move.points && grabCost > 0) {
    return `grabbing ${haul(match, grab)} would cost ${measured(match, grabCost)}`;
  }
  const least = Math.min(...others.map((other) => costOf(match, other)));
  if (least === 0) return 'no other move does better';
  return others.length === 1
    ? `the other move would cost ${measured(match, least)}`
    : `any other move would cost at least ${measured(match, least)}`;
}

/** The last move, with the reason for it if it was the opponent's. */
export function lastMove(match: Match): string {
  const turn = match.played.length - 1;
  if (turn < 0) return '';
  const move = match.played[turn];
  const before = atTurn(match, turn);
  const mover = moverOf(before);
  const takes = `${mover} takes ${haul(match, move)}`;
  if (isReadersTurn(match, turn)) return `${takes}.`;

  const others = movesOf(before).filter(({ label }) => label !== move.label);
  if (others.length === 0) return `${takes}, the only move.`;
  if (match.opponent === 'greedy' && move.points >= greediest(others).points) {
    return `${takes}, the most on offer, without looking ahead.`;
  }
  // A link can hold moves that this opponent would not make.
  if (costOf(before, move) > 0) return `${takes}.`;
  if (isOver(match)) return `${takes}: ${comparison(before, others, move)}.`;
  const pronoun = mover === 'Alice' ? 'she' : 'he';
  const promise = `at worst ${pronoun} now finishes ${finish(before, move)}`;
  return `${takes}: ${promise}, and ${comparison(before, others, move)}.`;
}

function outcome({ alice, bob }: Scores, wins: string, tie: string): string {
  const [low, high] = [Math.min(alice, bob), Math.max(alice, bob)].map(formatNumber);
  if (alice === bob) return `Alice and Bob ${tie} at ${high}`;
  return `${alice > bob ? 'Alice' : 'Bob'} ${wins}, ${high} to ${low}`;
}

/** "Bob wins, 16 to 10". */
export function result(scores: Scores): string {
  return outcome(scores, 'wins', 'tie');
}

/** "Bob would win, 16 to 10". */
export function imaginedResult(scores: Scores): string {
  return outcome(scores, 'would win', 'would tie');
}
