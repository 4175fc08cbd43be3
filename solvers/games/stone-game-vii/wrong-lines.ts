import { inAll, type WrongLines } from '../../core/wrong-line.ts';

const smallerEnd = 'stones[left] <= stones[right] ? takeLeft : takeRight';
const lastStoneScores = {
  'return 0': 'return stones[left]',
};

const wrongLines: WrongLines = {
  greedy: {
    approach: 'table',
    changes: {
      ...inAll({
        'Math.max(takeLeft, takeRight)': smallerEnd,
      }),
      py: {
        'max(take_left, take_right)': 'take_left if stones[left] <= stones[right] else take_right',
      },
      cpp: { 'max(takeLeft, takeRight)': smallerEnd },
    },
  },
  'scores-removed-stone': {
    approach: 'memo',
    changes: inAll({
      ...lastStoneScores,
      'total - stones[left]': 'stones[left]',
      'total - stones[right]': 'stones[right]',
    }),
  },
  'last-stone-scores': {
    approach: 'memo',
    changes: inAll(lastStoneScores),
  },
  'scores-before-removing': {
    approach: 'memo',
    changes: inAll({
      ...lastStoneScores,
      'total - stones[left]': 'total',
      'total - stones[right]': 'total',
    }),
  },
};

export default wrongLines;
