// A position as the fields of a shared link. Only `row` is required: see docs/playing.md.
import { checkRow } from '../../../solvers/input/check.ts';
import type { Problem } from '../../../solvers/core/problem.ts';
import type { LinkFields } from '../shared/link.ts';
import { boardLimits } from '../../play/limits.ts';
import {
  atTurn,
  newMatch,
  OPPONENTS,
  play,
  reply,
  targetOf,
  type Match,
} from '../../play/match.ts';

export function fieldsOf(match: Match): LinkFields {
  return {
    row: match.row.join(),
    side: match.side,
    opponent: match.opponent,
    moves: match.played.map((move, turn) => targetOf(atTurn(match, turn), move)).join(),
  };
}

function integers(field = ''): number[] {
  if (!/^(-?\d+(,-?\d+)*)?$/.test(field)) throw new SyntaxError(`"${field}" is not a list.`);
  return field === '' ? [] : field.split(',').map(Number);
}

/** The first of the `known` words is the default. */
function oneOf<Word extends string>(known: readonly Word[], field: string = known[0]): Word {
  const word = known.find((candidate) => candidate === field);
  if (!word) throw new SyntaxError(`"${field}" is not one of ${known.join(', ')}.`);
  return word;
}

/** Throws unless the fields describe a legal position. */
export function matchFrom(problem: Problem, fields: LinkFields): Match {
  const row = integers(fields.row);
  checkRow(row, boardLimits(problem.limits), problem.item);
  const side = oneOf(['Alice', 'Bob'], fields.side);
  const start = newMatch(problem, { row, side, opponent: oneOf(OPPONENTS, fields.opponent) });
  return reply(integers(fields.moves).reduce(play, start));
}
