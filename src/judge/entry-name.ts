import type { Problem } from '../../solvers/core/problem.ts';

/** The function to call in a reader's code, which may go by LeetCode's former name for it. */
export function entryName({ signature }: Problem, source: string): string {
  const { name, formerName } = signature;
  if (!formerName || !source.includes(formerName)) return name;
  if (!source.includes(name)) return formerName;
  // Where both appear, one is a helper or a comment. The entry takes the list and nothing else.
  const takesList = (id: string): boolean =>
    new RegExp(String.raw`\b${id} ?(= ?(function ?)?)?\((self, ?)?[^,()]+\)`).test(source);
  return takesList(formerName) && !takesList(name) ? formerName : name;
}
