import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../../solvers/rules/rules.ts';
import { hintsFor, stateChoices } from '../../practice/coaching.ts';
import { Words } from './Words.tsx';

export function StateQuestion({ rules }: { rules: Rules }): JSX.Element {
  const choices = stateChoices(rules);
  const [chosen, setChosen] = useState<number>();
  const choice = chosen === undefined ? undefined : choices[chosen];
  return (
    <div class="sg-frame sg-state-question not-content" role="group" aria-label="Name the state">
      <p class="sg-prose">
        In the middle of a game, what do you need to know to find the best move? Choose the smallest
        answer that is enough.
      </p>
      {choices.map(({ label, isRight }, index) => (
        <button
          type="button"
          class={isRight || index !== chosen ? 'sg-button' : 'sg-button wrong'}
          aria-pressed={index === chosen}
          onClick={() => setChosen(index)}
        >
          {label}
        </button>
      ))}
      <div role="status">
        {choice && (
          <p class={`sg-message ${choice.isRight ? 'good' : 'bad'}`}>
            <b>{choice.isRight ? 'Right.' : 'Not quite.'}</b> <Words text={choice.reason} />
          </p>
        )}
      </div>
    </div>
  );
}

/** Each appears once the one before it has been opened. */
export function Hints({ rules }: { rules: Rules }): JSX.Element {
  const [offered, setOffered] = useState(1);
  return (
    <div class="sg-spoils-paper">
      {hintsFor(rules)
        .slice(0, offered)
        .map((hint, index) => (
          <details onToggle={() => setOffered(Math.max(offered, index + 2))}>
            <summary>Hint {index + 1}</summary>
            <p>
              <Words text={hint} />
            </p>
          </details>
        ))}
    </div>
  );
}
