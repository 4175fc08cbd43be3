// What one call of a reader's code comes to, in any language.
import type { Answer } from '../../solvers/core/problem.ts';

/** A value that no problem has for an answer (undefined, NaN, a list) travels as its text. */
export type Returned = Answer | { text: string };

export interface Failure {
  /** `compile` is anything that goes wrong before the first call. */
  kind: 'compile' | 'crash' | 'memory' | 'too-slow' | 'too-deep';
  /** In the language's own words, where it has any: "IndexError: list index out of range". */
  message?: string;
  /** In the reader's file, from 1. */
  line?: number;
}
