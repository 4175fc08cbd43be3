// Many listings as one solution, so that a language is built and started once for them all.
// Its method takes a listing's number and two lists, and gives the answer as JSON.
import { isListParameter, type Args } from '../../solvers/input/input.ts';
import { languages } from '../../src/cli/judge/languages.ts';
import { withRunner } from '../../src/cli/judge/process-runner.ts';

const parameters = [{ name: 'listing' }, { name: 'a', item: '' }, { name: 'b', item: '' }];

function callOf({ problem: { signature, official } }) {
  const given = official.parameters.map(
    (parameter, i) => 'ab'[i] + (isListParameter(parameter) ? '' : '[0]'),
  );
  return `${signature.name}(${given.join(', ')})`;
}

const INCLUDE = /^#include.*\n/gm;
const includesOf = ({ source }) => (source.match(INCLUDE) ?? []).join('');

function namespaces(listings) {
  return listings
    .map(({ source }, i) => `namespace listing${i} {\n${source.replace(INCLUDE, '')}}`)
    .join('\n');
}

/** Together they share their headers, so those with the same ones are also compiled with no others. */
async function checkIncludes(listings, workspace) {
  const files = [...Map.groupBy(listings, includesOf)].map(([includes, group], i) =>
    workspace.write(`group${i}.cpp`, includes + namespaces(group)),
  );
  const { code, stderr } = await workspace.start(['g++', '-std=c++17', '-fsyntax-only', ...files])
    .exited;
  if (code !== 0) throw new Error(stderr);
}

const BUNDLERS = {
  '.py': (listings) => `import json
def load(source):
    names = {}
    exec(source, names)
    return names["Solution"]
classes = [load(source) for source in ${JSON.stringify(listings.map(({ source }) => source))}]
calls = [${listings.map((listing, i) => `lambda a, b: classes[${i}]().${callOf(listing)}`).join()}]
def call(listing, a, b): return json.dumps(calls[listing](a, b))`,

  async '.cpp'(listings, workspace) {
    await checkIncludes(listings, workspace);
    const cases = listings.map(
      (listing, i) => `case ${i}: return json(listing${i}::Solution().${callOf(listing)});`,
    );
    return `#include <string>
#include <vector>
${listings.map(includesOf).join('')}${namespaces(listings)}
std::string json(bool answer) { return answer ? "true" : "false"; }
std::string json(int answer) { return std::to_string(answer); }
std::string json(std::string answer) { return '"' + answer + '"'; }
struct Solution {
  std::string call(int listing, std::vector<int>& a, std::vector<int>& b) {
    switch (listing) { ${cases.join('\n')} }
    return "";
  }
};`;
  },

  '.java'(listings, workspace) {
    // javac finds these files by their classes' names, and each keeps its own imports.
    const cases = listings.map((listing, i) => {
      workspace.write(
        `Listing${i}.java`,
        listing.source.replaceAll(/\bSolution\b/g, `Listing${i}`),
      );
      return `case ${i}: return json(new Listing${i}().${callOf(listing)});`;
    });
    return `class Solution {
  String json(Object answer) { return answer instanceof String ? "\\"" + answer + "\\"" : "" + answer; }
  String call(int listing, int[] a, int[] b) {
    switch (listing) { ${cases.join('\n')} }
    return "";
  }
}`;
  },
};

/** Runs each listing on its `inputs` in the command's harness, and gives each one's run. */
export function runTogether(extension: string, listings) {
  const language = languages[extension]!;
  async function build(submission, workspace) {
    const source = await BUNDLERS[extension](listings, workspace);
    return language.build({ ...submission, source }, workspace);
  }
  const calls: Args[] = listings.flatMap(({ inputs }, i) =>
    inputs.map(([a, b = 0]) => [
      i,
      ...[a, b].map((given) => (Array.isArray(given) ? given : [given])),
    ]),
  );
  const submission = { source: '', name: 'call', parameters, standalone: true };
  return withRunner({ ...language, build }, submission, async (runner) => {
    const { returned, failure } = await runner.run(calls, { allowance: 5 });
    return listings.map(({ inputs }) => ({
      answers: returned.splice(0, inputs.length).map((json) => JSON.parse(json)),
      failure,
    }));
  });
}
