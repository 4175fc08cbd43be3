import type { Problem } from '../../solvers/core/problem.ts';

const PYTHON_TYPES = { int: 'int', string: 'str', boolean: 'bool' };

/** Empty solutions in LeetCode's form. */
export function starters({
  name,
  parameter,
  returns,
}: Problem['signature']): Record<'ts' | 'js' | 'py', string> {
  const type = returns === 'int' ? 'number' : returns;
  return {
    ts: `function ${name}(${parameter}: number[]): ${type} {\n  \n}\n`,
    js:
      `/**\n * @param {number[]} ${parameter}\n * @return {${type}}\n */\n` +
      `var ${name} = function (${parameter}) {\n  \n};\n`,
    py:
      `class Solution:\n    def ${name}(self, ${parameter}: List[int]) -> ` +
      `${PYTHON_TYPES[returns]}:\n        pass\n`,
  };
}
