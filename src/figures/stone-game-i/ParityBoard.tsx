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
  const taken = match.played.findLast((_, turn) => turn % 2 === 0)?.handle;

  return (
    <div
      id={`parity-${problem.slug}`}
      class={`sg-frame sg-play sg-parity not-content ${hers}`}
      data-pagefind-ignore
    >
      <p>
        The piles with an even index have {formatNumber(totals[0])} stones, and those with an odd
        index have {formatNumber(totals[1])}. So Alice chooses the{' '}
        <b class="sg-alice">{hers} indices</b>, which are circled. You are Bob. Try to take one of
        her piles.
      </p>
      <Board
        match={match}
        hints={false}
        showIndices
        onChange={(next) => setMatch(followPlan(next, plan))}
      />
      <p class="sg-message" role="status">
        {isOver(match)
          ? `Alice got every ${hers} index. You could only ever take an ${his} index.`
          : `Alice takes index ${taken}. ` +
            (left < right
              ? `You can take index ${left} or ${right}, and both are ${his}.`
              : `That leaves index ${left}, which is ${his}.`)}
      </p>
      <RestartButton match={match} onChange={setMatch} />
      <noscript>Playing needs JavaScript.</noscript>
    </div>
  );
}
