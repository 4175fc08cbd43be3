import type { JSX, Ref } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Playback } from './usePlayback.ts';

const ICONS = {
  back: 'M11 2 4 8l7 6',
  forward: 'm5 2 7 6-7 6',
  play: 'M4 2.5v11L13 8z',
  pause: 'M5 2v12M11 2v12',
};

function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} fill={name === 'play' ? 'currentColor' : 'none'} />
    </svg>
  );
}

interface Props {
  playback: Playback;
  forwardButton: Ref<HTMLButtonElement>;
}

export function Transport({ playback, forwardButton }: Props): JSX.Element {
  const { step, stops, playing, asking } = playback;
  const index = stops.index(step);
  const last = stops.count - 1;
  const place = `${formatNumber(index)} of ${formatNumber(last)}`;
  // aria-disabled, since a disabled button would drop the keyboard's focus at either end.
  return (
    <div class="transport sg-needs-script">
      <button
        type="button"
        class="sg-button"
        aria-label="Back"
        title="Back (←)"
        aria-disabled={step === 0}
        onClick={playback.back}
      >
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="sg-button"
        aria-label={playing ? 'Pause' : 'Play'}
        title="Play or pause (P)"
        onClick={playback.togglePlaying}
      >
        <Icon name={playing ? 'pause' : 'play'} />
      </button>
      <button
        ref={forwardButton}
        type="button"
        class="sg-button primary"
        aria-label="Forward"
        title="Forward (→)"
        aria-disabled={index === last || asking}
        // The second half of a double click must not take the focus from the question.
        onMouseDown={(event) => asking && event.preventDefault()}
        onClick={playback.forward}
      >
        <Icon name="forward" />
      </button>
      <input
        type="range"
        autocomplete="off"
        aria-label="Step"
        aria-valuetext={place}
        max={last}
        value={index}
        onInput={({ currentTarget }) => playback.jump(stops.step(currentTarget.valueAsNumber))}
      />
      <span class="count" aria-hidden="true" style={{ '--digits': 2 * formatNumber(last).length }}>
        {place}
      </span>
      <span class="keys">
        Arrow keys <kbd>←</kbd> <kbd>→</kbd> step
      </span>
    </div>
  );
}
