import type { JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { readRow } from '../../../solvers/input/parse.ts';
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

/** A longer row would not fit in the address that a browser accepts. */
const LONGEST_LINKED_ROW = 50_000;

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
    const row = readRow(story.problem, typed());
    if (row.length > LONGEST_LINKED_ROW) {
      throw new Error(`A link holds at most ${formatNumber(LONGEST_LINKED_ROW)} numbers.`);
    }
    const step = row.join() === story.row.join() ? now.step : 0;
    return linkTo(id, { row: row.join(), ...bookmarkFields(story, { ...now, step }) });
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
