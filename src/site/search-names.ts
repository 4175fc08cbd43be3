// Finds a problem by its name or number. A full-text index cannot tell Stone Game V from VI.
import type { Problem } from '../../solvers/core/problem.ts';

export interface NamedLesson {
  href: string;
  title: string;
  teaser: string;
  names: string[];
}

const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

function plain(name: string): string {
  return name.toLowerCase().replace(/leetcode|^lc|[^a-z\d]/g, '');
}

/** As in "Stone Game II", "stone game 2", "stoneGameII", "1140" and "1140. Stone Game II". */
export function namesOf({ id, title, leetcode, onLeetCode, signature }: Problem): string[] {
  const names = [id, title, signature.name];
  if (NUMERALS.includes(id)) names.push(`Stone Game ${NUMERALS.indexOf(id) + 1}`);
  if (leetcode) names.push(`${leetcode}`, `${leetcode} ${title}`, `${leetcode} ${signature.name}`);
  if (onLeetCode) names.push(onLeetCode.title, `${leetcode} ${onLeetCode.title}`);
  return [...new Set(names.map(plain))];
}

export function lessonNamed(
  query: string,
  lessons: readonly NamedLesson[],
): NamedLesson | undefined {
  const name = plain(query);
  // Titles first: "Nim Game" is one problem's title, and nimGame is another's function.
  return (
    lessons.find(({ title }) => plain(title) === name) ??
    lessons.find(({ names }) => names.includes(name))
  );
}
