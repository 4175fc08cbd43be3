import type { JSX } from 'preact';
import { longStride, type Stride } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';
import type { Playback } from './usePlayback.ts';

const SPEEDS = [0.5, 1, 2, 4, 16];

interface Props {
  story: Story;
  playback: Playback;
}

export function Settings({ story, playback }: Props): JSX.Element {
  const { stride, speed, predicting } = playback;
  const long = longStride(story);
  return (
    <div class="settings sg-row sg-needs-script">
      {long !== 'line' && (
        <>
          <select
            class="sg-button small"
            aria-label="Step size"
            autocomplete="off"
            value={stride}
            disabled={predicting}
            onChange={({ currentTarget }) => playback.setStride(currentTarget.value as Stride)}
          >
            <option value={long}>By {long}</option>
            <option value="line">By line</option>
          </select>
          <button
            type="button"
            class="sg-button small"
            aria-pressed={predicting}
            title="Guess each value before it is shown"
            onClick={playback.togglePredicting}
          >
            Predict
          </button>
        </>
      )}
      <select
        class="sg-button small"
        aria-label="Speed"
        autocomplete="off"
        value={speed}
        onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option value={option}>Speed {option}×</option>
        ))}
      </select>
    </div>
  );
}
