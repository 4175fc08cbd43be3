// What a problem takes. One description drives checks, parsing, links, starters and harnesses.
import type { Random } from '../core/random.ts';

export type Argument = number | readonly number[];

/** LeetCode's arguments, in order. */
export type Args = readonly Argument[];

export interface NumberParameter {
  name: string;
  minValue: number;
  maxValue: number;
}

export interface ListParameter extends NumberParameter {
  /** What one number of the list is called: "pile". */
  item: string;
  minLength: number;
  maxLength: number;
}

export type Parameter = NumberParameter | ListParameter;

export interface Input {
  shape: 'list' | 'heaps' | 'pair' | 'numbers';
  parameters: readonly Parameter[];
  /** What an input's size counts: "pile". */
  unit: string;
  minSize: number;
  maxSize: number;
  /** The n of the game's costs, in which approaches and the search state their limits. */
  size(args: Args): number;
  /** Throws an InputError that names the first thing wrong. */
  check(args: readonly unknown[]): void;
  /** A random input of this size. It may break a condition of the problem's own. */
  ofSize(size: number, random: Random): Args;
  /** A random input that is allowed, and small enough to follow by eye. `more` lets it be that many steps larger. */
  friendly(random: Random, more?: number): Args;
}

export function isListParameter(parameter: Parameter): parameter is ListParameter {
  return 'item' in parameter;
}
