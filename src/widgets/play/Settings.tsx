import type { JSX } from 'preact';
import type { Input } from '../../../solvers/input/input.ts';
import { checkBoard } from '../../play/limits.ts';
import { OPPONENTS, SIDES, type Match, type Setup } from '../../play/match.ts';
import { capitalised } from '../../play/wording.ts';
import { InputBox } from '../shared/InputBox.tsx';

const INPUT_NAMES: Record<Input['shape'], string> = {
  list: 'row',
  heaps: 'heaps',
  pair: 'values',
  numbers: 'start',
};

interface Props {
  match: Match;
  onStart(setup: Setup): void;
}

export function Settings({ match, onStart }: Props): JSX.Element {
  const { slug, limits, examples, recurrence } = match.problem;
  const inputName = INPUT_NAMES[limits.shape];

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
      <summary>
        Change the {inputName}
        {!recurrence.solo && ', your side or the opponent'}
      </summary>
      <div class="body">
        <InputBox
          game={slug}
          parameters={limits.parameters}
          label={capitalised(inputName)}
          action="Play"
          args={match.args}
          examples={examples}
          onArgs={(args) => {
            checkBoard(match.problem, args);
            onStart({ ...match, args });
          }}
        />
        {!recurrence.solo && choices('Opponent', 'opponent', OPPONENTS)}
        {!recurrence.solo && match.opponent !== 'friend' && choices('Play as', 'side', SIDES)}
      </div>
    </details>
  );
}
