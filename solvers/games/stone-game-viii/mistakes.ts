import type { KnownMistake } from '../../core/mistake.ts';
import { moveChosenBy, sentinelIsALead } from '../../core/shared-mistakes.ts';

const zeros = (length: number): number[] => new Array<number>(length).fill(0);
const alwaysOneBehind = (length: number): number[] => [-1, -1, ...zeros(length - 3), 1];

const mistakes: KnownMistake[] = [
  {
    id: 'merges-one',
    title: 'Letting Alice merge only one stone',
    explanation:
      'A move merges at least two stones. If the loop runs down to the first stone, Alice can ' +
      'score that stone alone and leave Bob the whole row. Stop the loop at the second stone.',
    behaviour: {
      title: 'It plays as if the first move could take one stone',
      explanation:
        'The loop may run one step too far, or the answer may be read from the state before the ' +
        'first stone. A move merges at least two stones.',
    },
    input: [[-1, 0]],
    approach: 'running-best',
    patch: { ts: { 'i >= 1': 'i >= 0' }, py: { 'range(1, n - 1)': 'range(n - 1)' } },
    isBugToFind: true,
  },
  {
    id: 'best-starts-at-zero',
    title: 'Never letting the best lead go below 0',
    explanation:
      'This lets a player pass and end the game, which the rules do not allow. The last two ' +
      'stones must be merged, even if their sum is negative. Start the best lead from that last ' +
      'merge, not from 0.',
    behaviour: {
      title: 'It plays as if a player could pass',
      explanation:
        'The best result so far may start at 0, or “go on” may be allowed at the last stone. The ' +
        'last merge has to be made, even if it loses points.',
    },
    input: [[-1, 0]],
    approach: 'running-best',
    patch: { ts: { 'best = prefix;': 'best = Math.max(0, prefix);' } },
  },
  {
    id: 'merges-everything',
    title: 'Always merging all the stones',
    explanation:
      'That is the best move if no stone is negative. With negative stones, a shorter merge can ' +
      'leave the opponent only bad sums to choose from. Compare every merge.',
    behaviour: {
      title: 'It answers with the sum of the row',
      explanation:
        'That is right only when no shorter merge is better. It may never compare a prefix sum ' +
        'with the opponent’s best lead after it.',
    },
    input: [[-1, 0, 0]],
    approach: 'table',
    patch: { ts: { 'dp[1]': 'prefix[n]' } },
  },
  {
    id: 'greedy',
    title: 'Always taking the largest prefix sum',
    explanation:
      'A merge also decides which sums the opponent can still take. Compare merges by their sum ' +
      'minus the opponent’s best lead afterwards.',
    behaviour: {
      title: 'It plays as if it always took the largest prefix',
      explanation:
        'It may be comparing merges only by their sums, without subtracting the opponent’s best ' +
        'lead on what is left.',
    },
    input: [[-2, -1, 1]],
    approach: 'table',
    patch: moveChosenBy('prefix[j]', '>='),
    variants: [{ title: 'It answers with the largest prefix sum', changes: { ' - reply': '' } }],
  },
  sentinelIsALead(-1, 'known', [alwaysOneBehind(16)], [alwaysOneBehind(100)]),
  sentinelIsALead(0, 'known', [zeros(16)], [zeros(100)]),
];

export default mistakes;
