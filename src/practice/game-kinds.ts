// What a reader can ask the dealer for.
import type { Rules } from '../../solvers/rules/rules.ts';

export interface GameKind {
  label: string;
  fits(rules: Rules): boolean;
}

/** A twist counts two, and each other departure from the plainest game counts one. */
function difficulty({ from, take, win, twist }: Rules): number {
  const isTwisted = twist !== 'none';
  const isBackward = win === 'least' || win === 'not-last';
  const points = [isTwisted, isTwisted, from === 'ends', isBackward, typeof take === 'string'];
  return points.filter(Boolean).length;
}

export const LEVELS: GameKind[] = [
  { label: 'Easy', fits: (rules) => difficulty(rules) <= 1 && rules.from !== 'ends' },
  {
    label: 'Medium',
    fits: (rules) => difficulty(rules) === 2 || (difficulty(rules) === 1 && rules.from === 'ends'),
  },
  { label: 'Hard', fits: (rules) => difficulty(rules) >= 3 },
];

export const TECHNIQUES: GameKind[] = [
  { label: 'Take from the front', fits: ({ from, twist }) => from === 'front' && twist === 'none' },
  { label: 'Ranges', fits: ({ from }) => from === 'ends' },
  { label: 'Win or lose', fits: ({ from }) => from === 'heap' },
  { label: 'Previous move matters', fits: ({ twist }) => twist !== 'none' },
];
