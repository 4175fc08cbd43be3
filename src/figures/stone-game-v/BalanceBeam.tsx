import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../../solvers/core/format.ts';
import { sumOf } from '../../../solvers/core/picture.ts';
import { balanceOf } from './balance.ts';
import './balance-beam.css';

interface Props {
  row: readonly number[];
  right: number;
  children?: ComponentChildren;
}

/** The reader lengthens a range, and its balance point slides along under the stones. */
export function BalanceBeam({ row, right: firstRight, children }: Props): JSX.Element {
  const [right, setRight] = useState(firstRight);
  const { point, parts, value } = balanceOf(row, right);
  const fronts = parts.filter(({ side }) => side === 'front').length;
  const scale = { '--weight': sumOf(row), '--point': point, '--lines': row.length };

  return (
    <figure id="balance-beam" class="sg-frame sg-balance not-content" style={scale}>
      <figcaption class="sg-prose">{children}</figcaption>
      <div class="drawing" data-pagefind-ignore>
        <p class="line">
          <span class="track beam">
            {row.map((stone, index) => (
              <b class={index > right ? 'outside' : undefined} style={{ '--sum': stone }}>
                {stone}
              </b>
            ))}
            <span class="pivot" />
          </span>
          <small>now + later</small>
        </p>
        <ol>
          {parts.map(({ side, offset, sum, later, isBest }) => (
            <li class={`line ${side}${isBest ? ' best' : ''}`}>
              <span class="track">
                <span class="part" style={{ '--offset': offset, '--sum': sum }}>
                  <span class="sr-only">Keep a {side}: </span>
                </span>
              </span>
              <span>
                {sum} + {later} = {sum + later}
                {isBest && ' ★'}
              </span>
            </li>
          ))}
        </ol>
      </div>
      <label class="sg-row sg-needs-script" data-pagefind-ignore>
        Right end
        <input
          type="range"
          autocomplete="off"
          min={1}
          max={row.length - 1}
          value={right}
          onInput={({ currentTarget }) => setRight(currentTarget.valueAsNumber)}
        />
      </label>
      <p class="sg-message" role="status" data-pagefind-ignore>
        The range’s sum is {2 * point}, so the balance point ▲ is at {point}. Alice can keep{' '}
        {countOf(fronts, 'front')} or {countOf(parts.length - fronts, 'back')}. The best choice (★)
        gives f(0, {right}) = <b>{value}</b>.
      </p>
    </figure>
  );
}
