import { formatNumber } from '../../core/format.ts';
import type { Player } from '../../core/game.ts';
import type { Terms, View, Views } from '../../core/views.ts';

/** The value is Alice's final lead whoever moves, so she wants it high and Bob wants it low. */
function scoredForAlice(mover: Player): Terms {
  const pick = mover === 'Alice' ? Math.max : Math.min;
  return {
    worth: ({ reply }) => reply,
    choose: (worths) => pick(...worths.map(Number)),
    arithmetic: ({ reply }, name) => `${name} = ${formatNumber(Number(reply))}`,
    meaning: (who, left) => `Alice’s final lead, with ${left} and ${who} to move`,
    aim: mover === 'Bob' ? 'for Bob, who wants it low' : undefined,
  };
}

const scoresSoFar: View['box'] = {
  lines: (variable) => [
    `i = ${variable('i')}`,
    `A: ${formatNumber(variable('alice') as number)}`,
    `B: ${formatNumber(variable('bob') as number)}`,
  ],
  key: 'Each box is one call: the next stone i, both scores so far, and Alice’s final lead in bold.',
};

const views: Views = {
  'four-part-state': { best: 'best', terms: scoredForAlice, box: scoresSoFar },
  memo: { best: 'best' },
  table: { best: 'best' },
  ring: {
    best: 'best',
    tables: ['ring'],
    drawnAs: 'circle',
    cellOf: ({ i }) => [i % 4],
  },
};

export default views;
