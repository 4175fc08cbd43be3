// Everything that the panes need to know about one step.
import type { Move, Player, Position, Span } from '../../../solvers/game.ts';
import type { Moment, TreeNode } from '../../trace/types.ts';
import { callDecision, cellDecision, winners, type Decision } from './decision.ts';
import type { Story } from './story.ts';

export interface Scene {
  moment: Moment;
  node?: TreeNode;
  state?: Position;
  mover?: Player;
  /** The moves that led to the state, Alice's first. A table has none. */
  played?: Span[];
  trying?: Move;
  /** Only for a tested listing, as are the fields below. */
  decision?: Decision;
  /** At a return, the caller's decision, with this reply as its last option. */
  caller?: Decision;
  /** The line about to run compares the decision's last option with the best so far. */
  weighing: boolean;
}

function callScene(story: Story, scene: Scene, node: TreeNode): Scene {
  const place = story.place?.(node);
  if (!place) return { ...scene, node };
  const { step } = scene.moment;
  const played: Span[] = [];
  for (let above: TreeNode | undefined = node; above; above = above.parent) {
    const move = story.place?.(above)?.move;
    if (move) played.push(move.taken);
  }
  const decision = story.view && callDecision(story, node, step);
  const caller = decision && node.call.end === step && node.parent;
  return {
    ...scene,
    node,
    state: place.state,
    mover: place.mover,
    played: played.reverse(),
    trying: scene.weighing ? decision?.options.at(-1)?.move : place.move,
    decision,
    caller: caller ? callDecision(story, caller, step) : undefined,
  };
}

export function sceneAt(story: Story, step: number): Scene {
  const { replay, tree, view, lines } = story;
  const moment = replay.at(step);
  const weighing = moment.kind === 'line' && /^\s*best = /.test(lines[moment.line - 1] ?? '');
  const scene: Scene = { moment, weighing };
  const node = tree?.nodeAt(step);
  if (node) return callScene(story, scene, node);

  const decision = view && !tree ? cellDecision(story, moment) : undefined;
  if (!decision) return scene;
  const latest = weighing ? decision.options.at(-1) : undefined;
  const trying = decision.settled ? winners(decision)[0] : latest;
  return { ...scene, decision, state: decision.state, trying: trying?.move };
}
