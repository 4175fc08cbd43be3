import { useMemo, useRef } from 'preact/hooks';
import {
  boxOf,
  diagramAround,
  diagramOf,
  type Diagram,
  type DiagramOptions,
} from '../../story/tree/diagram.ts';
import type { CallTree, TreeNode } from '../../trace/types.ts';

/**
 * The top of the tree or, once the run has gone below that, the part round the current call.
 * A part stays until the run leaves it, so that most steps need no new drawing.
 */
export function useDiagram(tree: CallTree, options: DiagramOptions, current?: TreeNode): Diagram {
  // The game and the line belong to the tree, so a parent need not keep them stable.
  const top = useMemo(() => diagramOf(tree, options), [tree, options.folded]);
  const last = useRef(top);
  const isOfThisTree = last.current.tree === tree && last.current.folded === top.folded;
  if (!current || boxOf(top, current)) last.current = top;
  else if (!isOfThisTree || !boxOf(last.current, current)) {
    last.current = diagramAround(tree, current, options);
  }
  return last.current;
}
