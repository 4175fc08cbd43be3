import range from 'lodash/range.js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Strip } from '../win-or-lose/Strip.tsx';
import { describeSet, solveSets, twinOf } from './sets.ts';
import './set-bits.css';

interface Props {
  highest: number;
  target: number;
}

/** One set three ways: as numbers picked, as the bits of an integer, and as a cell of a table. */
export function SetBits({ highest, target }: Props): JSX.Element {
  const [used, setUsed] = useState(0b11);
  const sets = solveSets(highest, target);
  const twin = twinOf(sets, used);
  // Binary is written with its lowest bit on the right.
  const places = range(highest, 0).map((number) => ({ number, bit: 1 << (number - 1) }));
  return (
    <>
      <div class="sg-set-bits" style={{ '--places': highest }}>
        <span>number</span>
        {places.map(({ number, bit }) => (
          <button
            type="button"
            class="sg-button"
            aria-pressed={(used & bit) !== 0}
            onClick={() => setUsed(used ^ bit)}
          >
            {number}
          </button>
        ))}
        <span />
        <span>its bit</span>
        {places.map(({ bit }) => (
          <b class={used & bit ? 'bit set' : 'bit'}>{used & bit ? 1 : 0}</b>
        ))}
        <span />
        <span>bit value</span>
        {places.map(({ bit }) => (
          <span class={used & bit ? 'bit-value set' : 'bit-value'}>{bit}</span>
        ))}
        <b class="mask">used = {used}</b>
      </div>
      <Strip
        label="Sets, by their bitmasks"
        cells={sets.map(({ winningPick }, mask) => ({
          value: winningPick !== undefined,
          isLinked: mask === twin,
        }))}
        columns={8}
        chosen={used}
        onChoose={setUsed}
      />
      <p class="sg-message" role="status">
        {describeSet(sets, used)}
      </p>
    </>
  );
}
