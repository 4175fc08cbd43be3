import { useMemo, useRef } from 'preact/hooks';
import { boxOf, diagramAround, diagramOf, type Diagram } from '../../story/tree/diagram.ts';
import type { TreeStory } from '../../story/story.ts';
import type { TreeNode } from '../../trace/types.ts';

/**
 * The top of the tree or, once the run has gone below that, the part round the current call.
 * A part stays until the run leaves it, so that most steps need no new drawing.
 */
export function useDiagram(story: TreeStory, folded: boolean, current?: TreeNode): Diagram {
  const top = useMemo(() => diagramOf(story, { folded }), [story, folded]);
  const last = useRef(top);
  const isOfThisTree = last.current.tree === story.tree && last.current.folded === folded;
  if (!current || boxOf(top, current)) last.current = top;
  else if (!isOfThisTree || !boxOf(last.current, current)) {
    last.current = diagramAround(story, current, { folded });
  }
  return last.current;
}
