// A stepper's place, to and from the fields of a link.
import { loaded } from '../../catalog/loaded.ts';
import { findMoment, nameMoment, outlineOf, type MomentName } from '../../story/moments.ts';
import { longStride } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';
import type { Recording } from '../../trace/recording.ts';
import type { LinkFields } from '../shared/link.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';

export function bookmarkFields(story: Story, { step, stride, figure }: Bookmark): LinkFields {
  return {
    by: stride,
    ...nameMoment(outlineOf(story), step),
    ...(figure ? { figure: 'table' } : {}),
  };
}

/** Nothing if the fields name no step of this story. `record` runs a source on the story's input. */
export async function readBookmark(
  story: Story,
  approach: string,
  fields: LinkFields,
  record: (source: string) => Promise<Recording>,
): Promise<Bookmark | undefined> {
  const { by, at, state, time, kind, code, pass, figure } = fields;
  let name: MomentName | undefined = { at, state, time, kind, code, pass };
  if (at === undefined) {
    const { releasedMoment } = await loaded(import('../../story/released.ts'));
    name = await releasedMoment(`${story.problem.slug}/${approach}`, fields, record);
  }
  const step = name && findMoment(outlineOf(story), name);
  if (step === undefined) return undefined;
  const stride = by === 'line' ? by : longStride(story);
  return { step, stride, figure: figure === 'table' ? 1 : 0 };
}
