import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { readArgs } from '../../../solvers/input/arguments.ts';
import { argsToFields } from '../../../solvers/input/written.ts';
import { longStride } from '../../story/stops.ts';
import { describeCut } from '../../trace/cut.ts';
import { CopyLink } from '../shared/CopyLink.tsx';
import { linkTo } from '../shared/link.ts';
import { Figure } from '../stepper/Figure.tsx';
import { StepPlayer } from '../stepper/StepPlayer.tsx';
import type { Bookmark } from '../stepper/usePlayback.ts';
import { bookmarkFields } from './bookmark.ts';
import type { LiveProps } from './types.ts';
import { usePythonStory } from './usePythonStory.tsx';

/** More would not fit in the address that a browser accepts. */
const MOST_NUMBERS_LINKED = 50_000;

function ListingStepper(props: LiveProps): JSX.Element {
  const { id, listing, opening, onOpen, typed } = props;
  const { python, note } = usePythonStory(props.story, listing.approach);
  const { story, html } = python ?? { story: props.story, html: listing.html };

  function link(now: Bookmark): string {
    const { limits } = story.problem;
    const args = readArgs(limits, typed());
    if (args.flat().length > MOST_NUMBERS_LINKED) {
      throw new Error(`A link holds at most ${formatNumber(MOST_NUMBERS_LINKED)} numbers.`);
    }
    const step = JSON.stringify(args) === JSON.stringify(story.args) ? now.step : 0;
    return linkTo(id, {
      ...argsToFields(limits, args),
      ...bookmarkFields(story, { ...now, step }),
    });
  }

  return (
    <StepPlayer
      story={story}
      html={html}
      start={opening?.start}
      note={note}
      actions={(now) => (
        <>
          <CopyLink link={() => link(now)} />
          <button type="button" class="sg-button small" onClick={() => onOpen()}>
            Close stepper
          </button>
        </>
      )}
    />
  );
}

/** A recorded run: its finished figure, or the stepper. */
export function Live(props: LiveProps): JSX.Element {
  const { story, opening, onOpen } = props;
  if (opening) return <ListingStepper key={opening} {...props} />;
  const cut = !story.tree && describeCut(story.recording);
  return (
    <>
      <Figure
        story={story}
        onSelect={({ step }) => onOpen({ start: { step, stride: longStride(story), figure: 0 } })}
      />
      {cut && <p class="sg-muted">{cut}</p>}
    </>
  );
}
