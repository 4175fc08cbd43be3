import type { FunctionComponent } from 'preact';
import type { Args } from '../../../solvers/input/input.ts';
import type { Story } from '../../story/story.ts';
import type { LinkFields } from '../shared/link.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';
import type { Result } from './result.ts';

/** How the stepper opens. A new object opens it afresh. */
export interface Opening {
  start?: Bookmark;
  /** The link that opened it, if one did. */
  link?: LinkFields;
}

export interface LiveProps {
  id: string;
  story: Story;
  listing: Listing;
  /** Without one, the finished figure is shown. */
  opening?: Opening;
  onOpen(opening?: Opening): void;
  /** What the input box holds, which may not have been run yet. */
  typed(): string;
}

export interface Listing {
  game: string;
  approach: string;
  /** Highlighted, a line each. */
  html: readonly string[];
}

export interface Solved {
  args: Args;
  result: Result;
  /** Missing until the run has been counted. */
  work?: number;
  /** The fastest solver stood in for the approach. */
  fastest?: boolean;
}

/** A recorded run, with the component that shows it. */
export interface RecordedRun {
  solved: Solved;
  story: Story;
  Live: FunctionComponent<LiveProps>;
}
