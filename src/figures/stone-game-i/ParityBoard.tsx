import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../solvers/core/format.ts';
import problem from '../../../solvers/games/stone-game-i/problem.ts';
import { isOver, newMatch, stateOf } from '../../play/match.ts';
import { Board } from '../../widgets/play/Board.tsx';
import { RestartButton } from '../../widgets/play/RestartButton.tsx';
import { followPlan, planFor } from './parity-plan.ts';
import '../../widgets/play/play.css';
import './parity.css';

const SETS = ['even', 'odd'];

interface Props {
  row: readonly number[];
}

/** The reader plays Bob against an Alice who only follows the even-or-odd plan. */
export function ParityBoard({ row }: Props): JSX.Element {
  const plan = planFor(row);
  // Alice's moves all come from the plan, so the usual opponent never plays.
  const [match, setMatch] = useState(() =>
    followPlan(newMatch(problem, { args: [row], side: 'Bob' }), plan),
  );
  const { totals, parity } = plan;
  const [hers, his] = [SETS[parity], SETS[1 - parity]];
  const { left, right } = stateOf(match);
  const place = match.played.findLast((_, turn) => turn % 2 === 0)?.handle;

  return (
    <div
      id={`parity-${problem.slug}`}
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
        onChange={(next) => setMatch(followPlan(next, plan))}
      />
      <p class="sg-message" role="status">
        {isOver(match)
          ? `Alice has every ${hers} place, and you were only ever offered ${his} ones.`
          : `Alice takes place ${place}. ` +
            (left < right
              ? `Your ends are places ${left} and ${right}, both ${his}.`
              : `That leaves place ${left}, which is ${his}.`)}
      </p>
      <RestartButton match={match} onChange={setMatch} />
      <noscript>Playing needs JavaScript.</noscript>
    </div>
  );
}
