// The games from rules that this browser has code or a mark for. A dealt game has no other way back.
import { readRules } from '../../../solvers/rules/read.ts';
import { spell, type Rules } from '../../../solvers/rules/rules.ts';
import { attempt, editorOf, readEveryCopy } from '../editor/draft-store.ts';
import { readMarks } from '../progress/marks.ts';

const HOMEWORK_PREFIX = 'stone-games:homework:v1:';
/** A game's task, or one of its editors. */
const ID = /^practice-(from=.*?)(?:-(?:ts|js|py))?$/;

export interface PastGame {
  rules: Rules;
  isSolved: boolean;
  isHomework: boolean;
}

/** So that the way back to homework does not lead to its solution. */
export function rememberView(rules: Rules, isHomework: boolean): void {
  const key = HOMEWORK_PREFIX + spell(rules);
  attempt(() => (isHomework ? localStorage.setItem(key, '1') : localStorage.removeItem(key)));
}

/** The one worked on last comes first. */
export function pastGames(): PastGame[] {
  const marks = readMarks();
  const drafts = readEveryCopy().map(({ key, savedAt }) => [editorOf(key), savedAt] as const);
  const names = [...marks, ...drafts]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([id]) => ID.exec(id)?.[1] ?? []);
  return [...new Set(names)].flatMap((name) => {
    // An imported file may name anything.
    const rules = attempt(() => readRules(name));
    if (!rules || spell(rules) !== name) return [];
    const isHomework = Boolean(attempt(() => localStorage.getItem(HOMEWORK_PREFIX + name)));
    return { rules, isSolved: marks.has(`practice-${name}`), isHomework };
  });
}
