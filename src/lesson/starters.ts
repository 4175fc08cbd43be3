import type { Problem } from '../../solvers/core/problem.ts';
import type { CodeLanguage } from '../widgets/shared/language.ts';

/** A return type in each language, and a value of it, without which C++ and Java would not run. */
const RETURNS = {
  int: { ts: 'number', py: 'int', cpp: 'int', java: 'int', placeholder: '0' },
  string: { ts: 'string', py: 'str', cpp: 'string', java: 'String', placeholder: '""' },
  boolean: { ts: 'boolean', py: 'bool', cpp: 'bool', java: 'boolean', placeholder: 'false' },
};

/** Empty solutions in LeetCode's form. Each also runs as a file of its own. */
export function starters(signature: Problem['signature']): Record<CodeLanguage, string> {
  const { name, parameter } = signature;
  const { ts, py, cpp, java, placeholder } = RETURNS[signature.returns];
  const body = `{\n    return ${placeholder};\n  }`;
  return {
    ts: `function ${name}(${parameter}: number[]): ${ts} {\n  \n}\n`,
    js:
      `/**\n * @param {number[]} ${parameter}\n * @return {${ts}}\n */\n` +
      `var ${name} = function (${parameter}) {\n  \n};\n`,
    py: `class Solution:\n    def ${name}(self, ${parameter}: list[int]) -> ${py}:\n        pass\n`,
    cpp:
      `${cpp === 'string' ? '#include <string>\n' : ''}#include <vector>\nusing namespace std;\n\n` +
      `class Solution {\npublic:\n  ${cpp} ${name}(vector<int>& ${parameter}) ${body}\n};\n`,
    java: `class Solution {\n  public ${java} ${name}(int[] ${parameter}) ${body}\n}\n`,
  };
}
