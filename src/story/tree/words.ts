// The diagram in sentences, for captions and screen readers.
import { countOf, formatNumber } from '../../../solvers/core/format.ts';
import type { Box, Diagram, Link } from './diagram.ts';

export function callText({ node, arguments: shown }: Box): string {
  return `${node.call.name}(${shown.map(({ text }) => text).join(', ')})`;
}

export function describeBox(box: Box): string {
  return [
    box.value === undefined
      ? `${callText(box)}, which never returned`
      : `${callText(box)} = ${box.value}`,
    box.mover && `${box.mover} to move`,
    box.reuse && { repeat: 'a repeat', hit: 'answered from the memo' }[box.reuse],
    box.more && 'with more calls below',
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeLink({ move, best, to }: Link): string {
  return `${move ? `${move.label}${best ? ' (best play)' : ''}: ` : ''}${describeBox(to)}`;
}

/** The repeats that the memo did not answer. Most listings return a base case before they look. */
function missedRepeats({ nodes }: Diagram['tree']): string {
  const missed = nodes.filter(({ repeats, hit }) => repeats && !hit);
  if (missed.length === 0) return '';
  const areBaseCases = missed.every(({ children }) => children.length === 0);
  return ` and ${countOf(missed.length, areBaseCases ? 'repeated base case' : 'other repeat')}`;
}

export function summarise({ tree, boxes, folded, root }: Diagram): string {
  const { totalCalls, counts, replay } = tree;
  const { cut, result, failure } = replay.recording;
  const stopped = cut && !result && !failure;
  let sentence = countOf(totalCalls, 'call') + (stopped ? ' before the run was stopped' : '');
  if (counts) {
    // A reader's memo may give two lists of arguments one key, rightly or not.
    const areStates = tree.nodes.every(({ hit, repeats }) => !hit || repeats);
    sentence += ` on ${countOf(counts.states, areStates ? 'state' : 'different argument list')}`;
    if (counts.hits > 0)
      sentence += `, with ${formatNumber(counts.hits)} from the memo${missedRepeats(tree)}`;
    else if (counts.repeats > 0)
      sentence += `, so there ${counts.repeats > 1 ? 'are' : 'is'} ${countOf(counts.repeats, 'repeat')}`;
  }
  if (root.parent) {
    return `${sentence}. The drawing follows the current call, so it starts ${countOf(root.depth, 'level')} down.`;
  }
  if (boxes.some(({ more }) => more) || cut) {
    return `${sentence}. Only the top ${formatNumber(boxes.length)} ${folded ? 'states' : 'calls'} are drawn.`;
  }
  return `${sentence}.${folded ? ' Each state is drawn once.' : ''}`;
}
