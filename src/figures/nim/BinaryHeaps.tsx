import range from 'lodash/range.js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { balancingCut, describeBalance, xorOf } from './balance.ts';
import './binary-heaps.css';

const GROUPS = [8, 4, 2, 1];
const LARGEST = 15;

interface Props {
  start: readonly number[];
}

/** Heaps as groups of 8, 4, 2 and 1 stones, so that XOR is seen as columns that do not pair up. */
export function BinaryHeaps({ start }: Props): JSX.Element {
  const [heaps, setHeaps] = useState(start);
  const xor = xorOf(heaps);
  const cut = balancingCut(heaps);
  const columnClass = (group: number): string | undefined => (xor & group ? 'odd' : undefined);

  function resizer(heap: number, by: 1 | -1): JSX.Element {
    const size = heaps[heap] + by;
    const fits = size >= 0 && size <= LARGEST;
    return (
      <button
        type="button"
        class="sg-button sg-needs-script"
        aria-label={`One ${by > 0 ? 'more' : 'fewer'} in heap ${heap + 1}`}
        aria-disabled={!fits}
        onClick={() => fits && setHeaps(heaps.with(heap, size))}
      >
        {by > 0 ? '+' : '−'}
      </button>
    );
  }

  return (
    <>
      <table class="sg-binary-heaps">
        <thead>
          <tr>
            <th>Groups of</th>
            {GROUPS.map((group) => (
              <th class={columnClass(group)}>{group}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heaps.map((size, heap) => (
            <tr>
              <th scope="row">
                <span class="sg-row">
                  {resizer(heap, -1)}
                  <span class="size">
                    <small>heap {heap + 1}</small> {size}
                  </span>
                  {resizer(heap, 1)}
                </span>
              </th>
              {GROUPS.map((group) => (
                <td class={columnClass(group)}>
                  <span class="group">
                    {range(size & group).map(() => (
                      <i />
                    ))}
                  </span>
                  <small>{size & group ? 1 : 0}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">XOR = {xor}</th>
            {GROUPS.map((group) => (
              <td class={columnClass(group)}>
                <b>{xor & group ? 1 : 0}</b>
                <small>{xor & group ? 'odd' : 'even'}</small>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p class="sg-row sg-needs-script">
        <button
          type="button"
          class="sg-button primary"
          aria-disabled={!cut}
          onClick={() => cut && setHeaps(heaps.with(cut.heap, cut.to))}
        >
          Make the winning move
        </button>
        <button type="button" class="sg-button" onClick={() => setHeaps(start)}>
          Restart
        </button>
      </p>
      <p class="sg-message" role="status">
        {describeBalance(heaps)}
      </p>
    </>
  );
}
