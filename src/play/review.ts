// What a review says. A line that nobody played is told with "would", and marked as imagined.
import { playerOnTurn } from '../../solvers/core/game.ts';
import { haul, imaginedResult, result } from './commentary.ts';
import { bestPlayAfter, reviewTurns, wasBestAfter, type KeyMistake } from './hindsight.ts';
import { isReadersTurn, scoresOf, type Match } from './match.ts';

/** One way for the game to go, from start to end. */
export interface ToldLine {
  headline: string;
  outcome: string;
  line: Match;
  /** The turn, from 0, at which the line stops being the game that was played. */
  imaginedFrom?: number;
}

export function verdict(match: Match): string {
  const slips = reviewTurns(match).filter(
    ({ turn, cost }) => cost > 0 && isReadersTurn(match, turn),
  ).length;
  const whose = match.opponent === 'friend' ? '' : ' of yours';
  if (slips === 0) return `every move${whose} was a best move`;
  return `${slips === 1 ? 'one move' : `${slips} moves`}${whose} could have been better`;
}

function blame({ player, decisive, dropsTo }: KeyMistake): string {
  if (!decisive) return `${player}’s costliest move was`;
  return `${player} ${dropsTo === 'loss' ? 'lost the game' : 'gave up the win'}`;
}

/** The mistake, and best play after it. */
export function punishment(match: Match, mistake: KeyMistake): ToldLine {
  const next = mistake.turn + 1;
  const headline = `${blame(mistake)} on turn ${next}, taking ${haul(match, mistake.move)}.`;
  if (wasBestAfter(match, next)) {
    const outcome = `Nobody slipped after that, and ${result(scoresOf(match))}.`;
    return { headline, outcome, line: match };
  }
  const line = bestPlayAfter(match, next);
  const outcome =
    `Imagine best play from there: ${playerOnTurn(next)} would take ` +
    `${haul(match, line.played[next])}, and ${imaginedResult(scoresOf(line))}.`;
  const imaginedFrom = line.played.findIndex(
    ({ label }, turn) => label !== match.played[turn].label,
  );
  return { headline, outcome, line, imaginedFrom };
}

/** Best play in place of the mistake. */
export function alternative(match: Match, { turn }: KeyMistake): ToldLine {
  const line = bestPlayAfter(match, turn);
  return {
    headline: `Taking ${haul(match, line.played[turn])} was better.`,
    outcome: `Imagine that, and best play after it: ${imaginedResult(scoresOf(line))}.`,
    line,
    imaginedFrom: turn,
  };
}
