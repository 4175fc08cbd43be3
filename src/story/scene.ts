// Everything that the panes need to know about one step.
import type { Move, Player, Position, Span } from '../../solvers/core/game.ts';
import type { Moment, TreeNode } from '../trace/types.ts';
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

const KEEPS_BEST = /^\s*best = .*\bbest\b/;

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

function cellScene(story: Story, scene: Scene): Scene {
  const { moment } = scene;
  let decision = cellDecision(story, moment, moment.step);
  let { weighing } = scene;
  // A listing with no running best weighs each move on the line that reads its reply.
  if (decision && moment.kind === 'line' && !story.lines.some((line) => KEEPS_BEST.test(line))) {
    const after = cellDecision(story, moment, moment.step + 1) ?? decision;
    weighing = after.options.length > decision.options.length;
    decision = after;
  }
  if (!decision) return scene;
  const latest = weighing ? decision.options.at(-1) : undefined;
  const trying = decision.settled ? winners(decision)[0] : latest;
  return { moment, weighing, decision, state: decision.state, trying: trying?.move };
}

export function sceneAt(story: Story, step: number): Scene {
  const { replay, tree, view, lines } = story;
  const moment = replay.at(step);
  const weighing = !!view && moment.kind === 'line' && KEEPS_BEST.test(lines[moment.line - 1]);
  const scene: Scene = { moment, weighing };
  const node = tree?.nodeAt(step);
  if (node) return callScene(story, scene, node);
  return view && !tree ? cellScene(story, scene) : scene;
}
