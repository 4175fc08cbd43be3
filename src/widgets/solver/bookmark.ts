// A link names a step by its place among the stops of a stride: the third call, the tenth cell.
import { InputError } from '../../../solvers/input/check.ts';
import type { LinkFields } from '../shared/link.ts';
import { longStride, stopsOf } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';

export function bookmarkFields(story: Story, { step, stride }: Bookmark): LinkFields {
  const stops = stopsOf(story, stride);
  const index = stops.index(step);
  const place = stops.step(index) === step ? { by: stride, step: index } : { by: 'line', step };
  return { row: story.row.join(), by: place.by, step: String(place.step) };
}

/** Throws if the fields name no step of this story. */
export function readBookmark(story: Story, { by, step }: LinkFields): Bookmark {
  const stride = (['line', longStride(story)] as const).find((known) => known === by);
  const stops = stride && stopsOf(story, stride);
  if (!stride || !stops || !/^\d+$/.test(step) || Number(step) >= stops.count) {
    throw new InputError('The link names no step of this run.');
  }
  return { stride, step: stops.step(Number(step)) };
}
