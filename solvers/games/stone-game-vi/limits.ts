import type { Input } from '../../input/input.ts';
import { pairedLists } from '../../input/shapes.ts';

export function inputUpTo(maxLength: number): Input {
  return pairedLists(['aliceValues', 'bobValues'], {
    item: 'stone',
    minLength: 1,
    maxLength,
    minValue: 1,
    maxValue: 100,
  });
}

export const input = inputUpTo(1_000_000);
