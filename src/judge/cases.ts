import type { Exam } from '../../solvers/core/exam.ts';
import type { LongInput } from '../../solvers/core/mistake.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { seededRandom } from '../../solvers/core/random.ts';
import type { Args } from '../../solvers/input/input.ts';
import { fit } from './inputs.ts';
import { scaleOf, shapeOf } from './shapes/index.ts';

export interface Stage {
  name: string;
  inputs: Args[];
  /** How many time limits each call gets. */
  allowance?: number;
  /** It has two inputs, and the first is a yardstick for the time of the second. */
  isTimed?: boolean;
  /** For inputs made to suit the code: the number in it that each is aimed at. */
  sentinels?: ReadonlyMap<Args, number>;
}

export function shortCases(problem: Problem, stages: readonly Stage[]): Args[] {
  const { short } = scaleOf(problem);
  return stages.flatMap(({ inputs }) =>
    inputs.filter((args) => problem.official.size(args) <= short),
  );
}

function timedStage({ args, yardstick }: LongInput): Stage[] {
  if (!yardstick) return [];
  return [{ name: 'Repeated work', inputs: [yardstick, args], isTimed: true }];
}

/** The same cases every time, all within the official limits, from small inputs to large ones. */
export function buildStages({ problem, mistakes, hardInputs, allowance = 1 }: Exam): Stage[] {
  const { official, examples, leetcode = 0 } = problem;
  const { size, maxSize } = official;
  const cases = shapeOf(official).cases(problem, seededRandom(leetcode));
  const exposing = mistakes.map(({ input }) => input);
  const long = mistakes.flatMap((mistake) =>
    mistake.symptom === 'slow' ? mistake.longInputs : [],
  );

  const isLargest = (args: Args): boolean => size(args) > 0.9 * maxSize;
  // Where each of the largest may take longer, there are fewer of them.
  const largest = cases.extreme.filter(isLargest).filter((_, i) => i % allowance === 0);
  const extreme = [...cases.extreme.filter((args) => !isLargest(args)), ...largest, ...hardInputs];
  // Small ones first, so that a recursive solution meets them before its stack runs out.
  extreme.sort((a, b) => size(a) - size(b));

  const small: Stage[] = [
    { name: 'Official examples', inputs: [...examples] },
    {
      name: 'Edge cases',
      inputs: [...exposing.filter((args) => size(args) <= scaleOf(problem).short), ...cases.edge],
    },
    { name: 'Every tiny input', inputs: cases.tiny },
    { name: 'Random inputs', inputs: cases.random },
    {
      name: 'Larger inputs',
      inputs: [
        ...cases.ladder,
        ...long.filter(({ yardstick }) => !yardstick).map(({ args }) => args),
        ...cases.longer,
      ],
    },
  ];
  const large: Stage[] = [
    { name: 'Extreme values', inputs: extreme.filter((args) => !isLargest(args)) },
    ...long.flatMap(timedStage),
    { name: 'Maximum sizes', inputs: extreme.filter(isLargest) },
  ];
  return [...small, ...large.map((stage) => ({ ...stage, allowance }))]
    .map((stage) => ({ ...stage, inputs: stage.inputs.flatMap((args) => fit(official, args)) }))
    .filter(({ inputs }) => inputs.length > 0);
}
