import type { JSX } from 'preact';

interface Props {
  isEdited: boolean;
  isWaitingForRun: boolean;
  onBack(): void;
  onKeep(): void;
}

export function LinkBanner({ isEdited, isWaitingForRun, onBack, onKeep }: Props): JSX.Element {
  return (
    <div class="from-link sg-message sg-row" role="status">
      <p>
        This code came in a link{isWaitingForRun && ', and runs only when you press Run or Submit'}.{' '}
        {isEdited && 'It has your edits. '}Your own draft has not changed.
      </p>
      <button class="sg-button small" onClick={onBack}>
        Back to my code
      </button>
      <button class="sg-button small" onClick={onKeep}>
        Keep as my draft
      </button>
    </div>
  );
}
