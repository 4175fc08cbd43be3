import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { readArgs } from '../../../solvers/input/arguments.ts';
import { argsToFields } from '../../../solvers/input/written.ts';
import { longStride } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';
import { describeCut } from '../../trace/cut.ts';
import { CopyLink } from '../shared/CopyLink.tsx';
import { linkTo } from '../shared/link.ts';
import { Figure } from '../stepper/Figure.tsx';
import { Player } from '../stepper/Player.tsx';
import type { Bookmark } from '../stepper/usePlayback.ts';
import { bookmarkFields } from './bookmark.ts';
import type { Listing } from './session.ts';
import { usePythonRun } from './usePythonRun.tsx';

/** More would not fit in the address that a browser accepts. */
const MOST_NUMBERS_LINKED = 50_000;

/** How the stepper opens. A new object opens it afresh. */
export interface Opening {
  start?: Bookmark;
}

interface Props {
  id: string;
  story: Story;
  listing: Listing;
  /** Without one, the finished figure is shown. */
  opening?: Opening;
  onOpen(opening?: Opening): void;
  /** What the input box holds, which may not have been run yet. */
  typed(): string;
}

function ListingStepper(props: Props): JSX.Element {
  const { id, listing, opening, onOpen, typed } = props;
  const { python, note } = usePythonRun(props.story, listing.approach);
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
    <Player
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
export function Live(props: Props): JSX.Element {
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
