import type { Args } from '../input/input.ts';
import type { Answer } from './problem.ts';

/** Declared as a method, so that a solver of a game's own arguments fits it. */
export type Solve = { solve(...args: Args): Answer }['solve'];

/**
 * A change to try on each line of a reader's code, wherever `find` matches. The new text is as for
 * `String.replace`, and is tried with each of the reader's variables in place of `NAME`.
 */
export interface Rewrite {
  find: RegExp;
  js?: string;
  py?: string;
}

/** What the judge says of code that acts as the mistake does, for whatever reason. */
interface Behaviour {
  /** Only what the answers show: "It plays as if M never grew". */
  title: string;
  /** The usual causes, as possibilities. */
  explanation: string;
}

interface Described {
  id: string;
  /** The title and explanation are for the lesson, where the cause is known. */
  title: string;
  /** Plain text for a learner: what goes wrong, and how to mend it. */
  explanation: string;
  behaviour: Behaviour;
  /** A small input that exposes it. */
  input: Args;
  /** A solver that makes the mistake. */
  solve: Solve;
  /** Changes that mend it, beyond those that the judge tries in every game. */
  rewrites?: readonly Rewrite[];
  /** Set when mistakes/<id>.ts and .py hold it as a whole listing, to find the bug in. */
  hasListing?: true;
}

interface WrongAnswer extends Described {
  symptom: 'wrong';
  /** Other ways to make it, which give other answers. A title replaces the behaviour's. */
  variants?: readonly { solve: Solve; title?: string }[];
}

/** Its `solve` throws a RangeError where a language that checks indexes would. */
interface Crash extends Described {
  symptom: 'crash';
}

/** Its answers are right, but on inputs like `input` the work grows exponentially. */
interface Slowness extends Described {
  symptom: 'slow';
  /** Official inputs on which the judge looks for the slowness. */
  longInputs: readonly Args[];
  countCalls(...args: Args): { mistaken: number; right: number };
}

/** Each game folder's mistakes.ts has a list of these as its default export. */
export type Mistake = WrongAnswer | Crash | Slowness;
