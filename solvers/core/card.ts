/**
 * A problem's answer in brief, and the default export of its folder's card.ts. Formulas are in the
 * notation of docs/writing-a-lesson.md, and a test runs them against the solver.
 */
export interface Card {
  /** One sentence. */
  idea: string;
  /** What the state is, and what its value means. */
  state: string;
  /** What the formulas call the arguments, in order. */
  names: readonly string[];
  /** Definitions, with a base case before the general one. */
  recurrence: readonly string[];
  /** What to return: one formula, or several that are equal. */
  answer: readonly string[];
  /** The approach to write in an interview. Its time and space are the card's. */
  approach: string;
  /** The reason for that cost. */
  why: string;
  /** The problem's name in LeetCode's addresses, if that is not its slug. */
  leetcodeSlug?: string;
}
