// One column's monotone queue at each row that reads it, from a recording of the listing.
import { findApproach } from '../../catalog/problems.ts';
import { listingStory } from '../../lesson/listing-story.ts';
import type { Study } from '../../lesson/study.ts';
import { stateWritten } from '../../story/decision.ts';
import { sceneAt } from '../../story/scene.ts';
import { readerOf } from '../../story/variable-reader.ts';
import { variablesAt } from '../../story/variables.ts';

export interface QueueAtRow {
  /** The row being filled. Its window is the m rows after it. */
  i: number;
  /** The rows whose values are in the queue, oldest first. */
  kept: number[];
}

/** In the listing's order, last row first. A row whose player can take everything reads no queue. */
export async function columnQueue({ problem, args, n }: Study, m: number): Promise<QueueAtRow[]> {
  const story = await listingStory(problem, findApproach(problem, 'sliding-windows'), args);
  return story.tables[0].writes.flatMap((write) => {
    const state = stateWritten(story, write);
    if (state?.m !== m || !story.view?.region?.holds(state, args)) return [];
    const { moment } = sceneAt(story, write.step);
    const variable = readerOf(story.replay, variablesAt(story, moment), moment.step);
    const queue = story.view.bars?.rows(variable).find(({ name }) => name === 'column');
    // A key is the number of piles left.
    return { i: state.i, kept: queue?.bars.map(({ key = 0 }) => n - key) ?? [] };
  });
}
