// What a lesson counts towards progress, read from its source so that every page can list it.
import { mdxToMdast } from 'satteri';
import { findProblem } from '../catalog/problems.ts';
import { findPuzzles } from '../play/puzzles.ts';
import { puzzleTask } from '../widgets/progress/tasks.ts';
import { attributeOf, checkpointId, tagsIn } from './markdown/checkpoint-ids.ts';

/** The ids of a page's exercises, in order. `game` is its front matter's. */
export function tasksIn(page: string, body: string, game?: string): string[] {
  function slugOf(named: string | undefined): string {
    // Some pages export their game as a constant, and write game={game}.
    const constant = new RegExp(`^export const ${named} = '([^']+)'`, 'm').exec(body)?.[1];
    return findProblem(constant ?? named ?? game ?? '').slug;
  }

  const tags = tagsIn(mdxToMdast(body, { features: { math: true } }));
  const tasks = tags.flatMap((tag) => {
    if (tag.name === 'Checkpoint') return checkpointId(page, tag);
    if (!['Practice', 'BuildSolution', 'Puzzles'].includes(tag.name ?? '')) return [];
    const slug = slugOf(attributeOf(tag, 'game'));
    if (tag.name === 'Practice') return `practice-${slug}`;
    if (tag.name === 'BuildSolution') return `build-${slug}`;
    return findPuzzles(findProblem(slug)).map((puzzle) => puzzleTask(`puzzles-${slug}`, puzzle));
  });
  const twice = tasks.find((id, at) => tasks.indexOf(id) !== at);
  if (twice) {
    throw new Error(`${page}: two exercises are both ${twice}. Give a <Checkpoint> an id="…".`);
  }
  return tasks;
}
