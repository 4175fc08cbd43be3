// Code that fails because it was written for something else: another language, another game, or to be run.
import type { Problem } from '../../solvers/core/problem.ts';
import type { LanguageId } from '../languages/index.ts';
import { entryName } from './entry-name.ts';
import type { Failure, Report, Runner } from './types.ts';

/** How a solution begins in each language, and the judge's own languages that can look so. */
const LOOKS: Record<string, { start: RegExp; ids: LanguageId[] }> = {
  'C++': { start: /^\s*public:|\bvector<int>/m, ids: ['cpp'] },
  Java: { start: /^\s*public \w+ [a-z]\w*\(int\b/m, ids: ['java'] },
  'C#': { start: /^\s*public \w+ [A-Z]\w*\(int\b/m, ids: ['java'] },
  Python: { start: /^\s*def \w+\(.*:\s*$/m, ids: ['py'] },
  TypeScript: { start: /^(export )?function \w+\(\w+: number/m, ids: ['ts'] },
  JavaScript: { start: /^(var \w+ = )?function ?\w*\(\w+[,)]/m, ids: ['ts', 'js'] },
  Go: { start: /^func \w+\(\w+ (\[\])?int\b/m, ids: [] },
  Rust: { start: /^impl Solution\b/m, ids: [] },
  Kotlin: { start: /^\s*fun \w+\(/m, ids: [] },
};

const NAMES = { ts: 'TypeScript', js: 'JavaScript', py: 'Python', cpp: 'C++', java: 'Java' };

function otherLanguage({ source, language }: Runner): string | undefined {
  const alike = Object.keys(LOOKS).filter((name) => LOOKS[name].start.test(source));
  if (alike.length === 0 || alike.some((name) => LOOKS[name].ids.includes(language))) return;
  return `This looks like ${alike[0]}, and it was read as ${NAMES[language]}.`;
}

/** A namespace is stripped with the types, so the error is about something that was in it. */
function lostNamespace(message: string, { source, language }: Runner): string | undefined {
  if (language !== 'ts') return;
  const declared = source.matchAll(/^\s*(?:export )?(?:namespace|module) ([\w$]+)[\w$.]* *\{/gm);
  const lost = [...declared].find(
    ([, name]) => message.includes(`${name} is not defined`) || message.includes('no function'),
  );
  return lost && `The judge does not run a TypeScript namespace. Move the code out of ${lost[1]}.`;
}

const OWN_TEST =
  /^(SystemExit|AssertionError)|\b(describe|it|test|expect) is not defined|process\.exit(\(\) was| is not)/;

function ownTest(message: string, { language }: Runner): string | undefined {
  if (!OWN_TEST.test(message)) return;
  const guard = language === 'py' ? 'if __name__ == "__main__"' : 'if (require.main === module)';
  return (
    'A test or an exit in the file stopped it as it loaded. The judge calls your solution itself: ' +
    `take that code out, or put it under ${guard}.`
  );
}

const LEETCODE_LIBRARY =
  /\b(\w*Queue|Deque|Sorted(?:List|Dict|Set))'? is not defined|No module named '(sortedcontainers|numpy)'/;

function missingLibrary(message: string): string | undefined {
  const [, global, module] = LEETCODE_LIBRARY.exec(message) ?? [];
  const name = global ?? module;
  return name && `If ${name} is from one of LeetCode’s libraries, the judge does not supply it.`;
}

/** The error in the language's own words, after its cause where the judge knows that. */
export function explainError({ kind, message = '' }: Failure, runner: Runner): string {
  const cause =
    lostNamespace(message, runner) ??
    missingLibrary(message) ??
    (kind === 'compile' && (otherLanguage(runner) ?? ownTest(message, runner)));
  return cause ? `${cause}\n${message}` : message;
}

export function mentions(source: string, problem: Problem): boolean {
  return new RegExp(String.raw`\b${entryName(problem, source)} ?[(=]`).test(source);
}

/** Says so if code that did not load has another game's function instead of this one's. */
export async function noteOtherGame(
  report: Report,
  problem: Problem,
  source: string,
  loadGames: () => Promise<readonly Problem[]>,
): Promise<Report> {
  if (report.verdict !== 'error' || report.input || mentions(source, problem)) return report;
  const other = (await loadGames()).find((game) => mentions(source, game));
  if (!other) return report;
  const cause =
    `This code has ${entryName(other, source)}, the function for ${other.title}. It was judged ` +
    `as ${problem.title}, a different problem, whose function is ${problem.signature.name}.`;
  return { ...report, message: `${cause}\n${report.message}` };
}
