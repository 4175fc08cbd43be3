import type { JSX } from 'preact';
import type { JobState } from './useJob.ts';

export function JobStatus({ state }: { state: JobState }): JSX.Element | null {
  switch (state.is) {
    case 'idle':
      return null;
    case 'stopped':
      return <p class="sg-message">Stopped.</p>;
    case 'busy': {
      const { label, fraction } = state.wait;
      return (
        <p class="sg-row">
          {label}…
          <progress key={fraction === undefined} aria-label={label} value={fraction} />
        </p>
      );
    }
    case 'failed':
      return (
        <p class="sg-message bad sg-row">
          {state.message}
          <button type="button" class="sg-button small" onClick={state.retry}>
            Try again
          </button>
        </p>
      );
  }
}
