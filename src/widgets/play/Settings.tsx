import type { JSX } from 'preact';
import { checkRow } from '../../../solvers/input/check.ts';
import { InputBox } from '../shared/InputBox.tsx';
import { boardLimits } from '../../play/limits.ts';
import { OPPONENTS, type Match, type Setup } from '../../play/match.ts';

interface Props {
  match: Match;
  examples: readonly (readonly number[])[];
  onStart(setup: Setup): void;
}

export function Settings({ match, examples, onStart }: Props): JSX.Element {
  function choices<Field extends 'side' | 'opponent'>(
    label: string,
    field: Field,
    options: readonly Setup[Field][],
  ): JSX.Element {
    return (
      <div class="sg-row choices" role="group" aria-label={label}>
        <span>{label}</span>
        {options.map((option) => (
          <button
            type="button"
            class="sg-button small"
            aria-pressed={match[field] === option}
            onClick={() => match[field] === option || onStart({ ...match, [field]: option })}
          >
            {option}
          </button>
        ))}
      </div>
    );
  }

  return (
    <details class="sg-needs-script">
      <summary>Change the row, your side or the opponent</summary>
      <div class="body">
        <InputBox
          game={match.terms.slug}
          label="Row"
          action="Play"
          row={match.row}
          examples={examples}
          onRow={(row, { limits, item }) => {
            checkRow(row, boardLimits(limits), item);
            onStart({ ...match, row });
          }}
        />
        {choices('Opponent', 'opponent', OPPONENTS)}
        {match.opponent !== 'friend' && choices('Play as', 'side', ['Alice', 'Bob'])}
      </div>
    </details>
  );
}
