import type { JSX } from 'preact';
import { restart, type Match } from '../../play/match.ts';

interface Props {
  match: Match;
  onChange(match: Match): void;
}

/** For a figure that has a board without the usual controls. */
export function RestartButton({ match, onChange }: Props): JSX.Element {
  return (
    <p class="sg-needs-script">
      <button type="button" class="sg-button small" onClick={() => onChange(restart(match))}>
        Restart
      </button>
    </p>
  );
}
