import type { Problem } from '../../../solvers/core/problem.ts';
import { isListParameter } from '../../../solvers/input/input.ts';
import type { CodeLanguage } from './language.ts';

/** A return type in each language, and a value of it, without which C++ and Java would not run. */
const RETURNS = {
  int: { ts: 'number', py: 'int', cpp: 'int', java: 'int', placeholder: '0' },
  string: { ts: 'string', py: 'str', cpp: 'string', java: 'String', placeholder: '""' },
  boolean: { ts: 'boolean', py: 'bool', cpp: 'bool', java: 'boolean', placeholder: 'false' },
};

const NUMBER = { ts: 'number', py: 'int', cpp: 'int', java: 'int' };
const LIST = { ts: 'number[]', py: 'list[int]', cpp: 'vector<int>&', java: 'int[]' };

/** Empty solutions in LeetCode's form. Each also runs as a file of its own. */
export function starters({ signature, official }: Problem): Record<CodeLanguage, string> {
  const { name } = signature;
  const { ts, py, cpp, java, placeholder } = RETURNS[signature.returns];
  const each = (write: (parameter: string, type: typeof LIST) => string, between = ', '): string =>
    official.parameters
      .map((parameter) => write(parameter.name, isListParameter(parameter) ? LIST : NUMBER))
      .join(between);
  const body = `{\n    return ${placeholder};\n  }`;
  const includes = [
    cpp === 'string' ? '#include <string>\n' : '',
    official.parameters.some(isListParameter) ? '#include <vector>\n' : '',
  ].join('');
  return {
    ts: `function ${name}(${each((id, type) => `${id}: ${type.ts}`)}): ${ts} {\n  \n}\n`,
    js:
      `/**\n${each((id, type) => ` * @param {${type.ts}} ${id}\n`, '')} * @return {${ts}}\n */\n` +
      `var ${name} = function (${each((id) => id)}) {\n  \n};\n`,
    py:
      `class Solution:\n    def ${name}(self, ${each((id, type) => `${id}: ${type.py}`)}) -> ${py}:\n` +
      '        pass\n',
    cpp:
      `${includes && `${includes}using namespace std;\n\n`}class Solution {\npublic:\n` +
      `  ${cpp} ${name}(${each((id, type) => `${type.cpp} ${id}`)}) ${body}\n};\n`,
    java: `class Solution {\n  public ${java} ${name}(${each((id, type) => `${type.java} ${id}`)}) ${body}\n}\n`,
  };
}
