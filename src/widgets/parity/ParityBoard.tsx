import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../solvers/core/format.ts';
import { Board } from '../play/Board.tsx';
import { isOver, newMatch, restart, stateOf, type Terms } from '../../play/match.ts';
import { followPlan, planFor } from '../../play/parity-plan.ts';
import '../play/play.css';
import './parity.css';

const SETS = ['even', 'odd'];

interface Props {
  terms: Terms;
  row: readonly number[];
}

/** The reader plays Bob against an Alice who only follows the even-or-odd plan. */
export function ParityBoard({ terms, row }: Props): JSX.Element {
  // Alice's moves all come from the plan, so the opponent named here never plays.
  const [match, setMatch] = useState(() =>
    followPlan(newMatch(terms, { row, side: 'Bob', opponent: 'perfect' })),
  );
  const { totals, parity } = planFor(match.row);
  const [hers, his] = [SETS[parity], SETS[1 - parity]];
  const { from, to } = match.game.remaining(stateOf(match));
  const place = match.played.findLast((_, turn) => turn % 2 === 0)?.taken.from;

  return (
    <div
      id={`parity-${terms.slug}`}
      class={`sg-frame sg-play sg-parity not-content ${hers}`}
      data-pagefind-ignore
    >
      <p>
        The even places hold {formatNumber(totals[0])} and the odd places hold{' '}
        {formatNumber(totals[1])}, so Alice chooses the <b class="sg-alice">{hers} places</b>, which
        are circled. You are Bob. Try to take one of hers.
      </p>
      <Board
        match={match}
        hints={false}
        showIndices
        onChange={(next) => setMatch(followPlan(next))}
      />
      <p class="sg-message" role="status">
        {isOver(match)
          ? `Alice has every ${hers} place, and you were only ever offered ${his} ones.`
          : `Alice takes place ${place}. ` +
            (to - from > 1
              ? `Your ends are places ${from} and ${to - 1}, both ${his}.`
              : `That leaves place ${from}, which is ${his}.`)}
      </p>
      <p class="sg-needs-script">
        <button type="button" class="sg-button small" onClick={() => setMatch(restart(match))}>
          Restart
        </button>
      </p>
      <noscript>Playing needs JavaScript.</noscript>
    </div>
  );
}
