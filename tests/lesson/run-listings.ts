// Runs many listings with one start of each compiler, where the judge would need one for each.
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Args } from '../../solvers/input/input.ts';
import { loadScript } from '../../src/judge/script.ts';
import { toScript } from '../../src/judge/to-script.ts';

export interface Job {
  source: string;
  name: string;
  inputs: Args[];
}

/** What a call gives when it throws, aborts or has no answer. */
export const CRASH = 'crash';

const linesOf = (output) => String(output).trimEnd().split('\n');

/** A line for each argument, of which a number is a list of one. */
function inputText({ inputs }: Job) {
  return inputs
    .flatMap((args) => args.map((argument) => `${[argument].flat().join(' ')}\n`))
    .join('');
}

function call({ name, inputs: [args] }: Job) {
  return `${name}(${args.map((argument, at) => `a[${at}]${Array.isArray(argument) ? '' : '[0]'}`)})`;
}

/** Lines that must stand at the top of a file, once each. */
function hoisted(jobs: Job[], line: RegExp) {
  return [...new Set(jobs.flatMap(({ source }) => source.match(line) ?? []))].join('\n');
}

function typescript(jobs: Job[]) {
  return jobs.map(({ source, name, inputs }) => {
    const solve = loadScript(toScript(source, 'ts'), name);
    return inputs.map((args) => {
      try {
        return String(solve(...structuredClone(args)) ?? CRASH);
      } catch {
        return CRASH;
      }
    });
  });
}

const PYTHON = `
import json, sys
for job in json.load(sys.stdin):
    names, answers = {}, []
    exec(job["source"], names)
    for args in job["inputs"]:
        try:
            answers.append(getattr(names["Solution"](), job["name"])(*args))
        except IndexError:
            answers.append("${CRASH}")
    print(json.dumps(answers))`;

function python(jobs: Job[]) {
  const output = execFileSync('python3', ['-c', PYTHON], { input: JSON.stringify(jobs) });
  return linesOf(output).map((line) => JSON.parse(line).map(String));
}

function cpp(jobs: Job[], folder: string) {
  const include = /^#include.*/gm;
  const cases = jobs.map(
    (job, at) => `if (job == ${at}) while (read(a, ${job.inputs[0].length}))
      std::cout << std::boolalpha << job${at}::Solution().${call(job)} << std::endl;`,
  );
  const program = `#include <iostream>\n#include <sstream>\n#include <vector>\n${hoisted(jobs, include)}
    ${jobs.map(({ source }, at) => `namespace job${at} {\n${source.replace(include, '')}}`).join('\n')}
    bool read(std::vector<std::vector<int>>& a, int count) {
      a.assign(count, {});
      for (auto& list : a) {
        std::string line;
        if (!std::getline(std::cin, line)) return false;
        std::istringstream words(line);
        for (int value; words >> value;) list.push_back(value);
      }
      return true;
    }
    int main(int, char** argv) {
      int job = std::stoi(argv[1]);
      std::vector<std::vector<int>> a;
      ${cases.join('\n')}
    }`;
  const binary = join(folder, 'jobs');
  const options = ['-std=c++17', '-D_GLIBCXX_ASSERTIONS', '-xc++', '-', '-o', binary];
  execFileSync('g++', options, { input: program });
  return jobs.map((job, at) => {
    const { stdout, status } = spawnSync(binary, [`${at}`], { input: inputText(job), cwd: folder });
    return linesOf(status === 0 ? stdout : stdout + CRASH);
  });
}

function java(jobs: Job[], folder: string) {
  const imports = /^import .*/gm;
  const classes = jobs.map(
    ({ source }, at) =>
      `class Job${at} {\n${source.replace(imports, '').replace(/^class /gm, 'static class ')}}`,
  );
  const loops = jobs.map(
    (job, at) => `for (int i = 0; i < ${job.inputs.length}; i++) {
      int[][] a = read(${job.inputs[0].length});
      try { System.out.println(new Job${at}.Solution().${call(job)}); }
      catch (IndexOutOfBoundsException error) { System.out.println("${CRASH}"); }
    }`,
  );
  const file = join(folder, 'Main.java');
  writeFileSync(
    file,
    `${hoisted(jobs, imports)}
    class Main {
      static java.util.Scanner lines = new java.util.Scanner(System.in);
      static int[][] read(int count) {
        int[][] a = new int[count][];
        for (int i = 0; i < count; i++) {
          a[i] = java.util.Arrays.stream(lines.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }
        return a;
      }
      public static void main(String[] args) { ${loops.join('\n')} }
    }
    ${classes.join('\n')}`,
  );
  const answers = linesOf(execFileSync('java', [file], { input: jobs.map(inputText).join('') }));
  return jobs.map(({ inputs }) => answers.splice(0, inputs.length));
}

/** Each gives, for each job, its answers as text. `folder` is for scratch files. */
export const runListings: Record<string, (jobs: Job[], folder: string) => string[][]> = {
  ts: typescript,
  py: python,
  cpp,
  java,
};

const COUNT_CALLS = `
import cProfile, json, sys
job, names, profile = json.load(sys.stdin), {}, cProfile.Profile(builtins=False)
exec(job["source"], names)
profile.runcall(getattr(names["Solution"](), job["name"]), *job["inputs"][0])
print(max(entry.callcount for entry in profile.getstats()))`;

/** The calls of a Python listing's busiest function, on the job's first input. */
export function countPythonCalls(job: Job): number {
  return Number(execFileSync('python3', ['-c', COUNT_CALLS], { input: JSON.stringify(job) }));
}
