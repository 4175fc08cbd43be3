import type { Access, Write } from '../trace/types.ts';
import { range } from './cells.ts';
import type { Story } from './story.ts';

const LOOP = /^\s*(for|while) /;

export function isInBlock(lines: readonly string[], header: number, line: number): boolean {
  const indent = lines[header - 1].search(/\S/);
  const isInside = (text: string): boolean => text === '' || text.search(/\S/) > indent;
  return line > header && lines.slice(header, line).every(isInside);
}

/** The step at which a loop round the write last finished a turn, if it has since `from`. */
function endOfLastTurn(
  { replay, lines }: Story,
  write: Write,
  header: number,
  from: number,
): number {
  let isBeforeThisTurn = false;
  for (let step = write.step - 1; step >= from; step--) {
    const line = replay.lineAt(step);
    const counts = isBeforeThisTurn ? isInBlock(lines, header, line) : line === header;
    // A recursion goes through the same lines.
    if (!counts || replay.at(step).stack.at(-1)?.call !== write.call) continue;
    if (isBeforeThisTurn) return step;
    isBeforeThisTurn = true;
  }
  return -1;
}

/**
 * What was read on the way to a write, except in the earlier turns of the loops round it, such as the
 * cells that a sieve passed over. A reader's code may carry those forward, so it keeps them all.
 */
export function readsLeadingTo(story: Story, write: Write): Access[] {
  const { replay, lines, view } = story;
  const reads = replay.readsFor(write);
  if (!view || reads.length === 0) return reads;
  const line = replay.lineAt(write.step);
  const loops = range(1, line)
    .filter((header) => LOOP.test(lines[header - 1]) && isInBlock(lines, header, line))
    .map((header) => ({ header, ended: endOfLastTurn(story, write, header, reads[0].step) }));
  return reads.filter(({ step }) => {
    const at = replay.lineAt(step);
    return !loops.some(
      ({ header, ended }) => step <= ended && (at === header || isInBlock(lines, header, at)),
    );
  });
}
