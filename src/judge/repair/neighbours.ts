// Where few cases show a fault, an edit that fixes nothing can get past them by luck. Inputs near
// the failing one are the likeliest to show that the fault is still there.
import type { Exam } from '../../../solvers/core/exam.ts';
import { randomInteger, seededRandom } from '../../../solvers/core/random.ts';
import { isAllowed } from '../../../solvers/input/check.ts';
import type { Args } from '../../../solvers/input/input.ts';
import type { Stage } from '../cases.ts';
import { scaleOf } from '../shapes/index.ts';
import { clamp } from '../shapes/values.ts';

const DRAWS = { short: 300, long: 4 };
const MOST_CHANGE = 2;

export function neighboursOf({ problem, allowance }: Exam, failing: Args): Stage {
  const { official } = problem;
  const random = seededRandom(1);
  const nudged = (): Args =>
    official.parameters.map((parameter, index) => {
      const nudge = (value: number): number =>
        clamp(parameter, value + randomInteger(random, -MOST_CHANGE, MOST_CHANGE));
      const given = failing[index];
      return typeof given === 'number' ? nudge(given) : given.map(nudge);
    });
  const draws = DRAWS[official.size(failing) <= scaleOf(problem).short ? 'short' : 'long'];
  const distinct = new Map(Array.from({ length: draws }, nudged).map((args) => [`${args}`, args]));
  const inputs = [...distinct.values()].filter((args) => isAllowed(official, args));
  return { name: 'Near the failing input', inputs, allowance };
}
