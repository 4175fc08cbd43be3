import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Problem } from '../../solvers/core/problem.ts';
import { ofLength, type Study } from './study.ts';

const SAMPLES = 24;
/** Distinct without colour, and laid over one another where two approaches do the same work. */
export const DASHES = ['none', '9 5', '2 4', '12 4 2 4'];

/** Every size at first, where curves bend, and evenly spaced ones after that. */
function sampleSizes(upTo: number): number[] {
  const step = Math.ceil(upTo / SAMPLES);
  return Array.from({ length: upTo }, (_, index) => index + 1).filter(
    (n) => n <= SAMPLES || n % step === 0 || n === upTo,
  );
}

/** An SVG of each approach's counted work against the input's size. */
export function growthChart(
  problem: Problem,
  upTo: number,
  studyOf = (size: number): Study => ofLength(problem.slug, size),
): string {
  const lines = problem.approaches.map((approach, index) => {
    const points = sampleSizes(upTo)
      .filter((n) => n >= problem.limits.minSize && n <= approach.maxSize)
      .map((n) => ({ n, work: studyOf(n).projectedWork(approach.id) ?? 0 }))
      .filter(({ work }) => work > 0);
    if (points.length < 2) {
      throw new Error(
        `${approach.title} does no work on these inputs. Give <GrowthChart> an "on".`,
      );
    }
    return Plot.line(points, {
      x: 'n',
      y: 'work',
      stroke: `var(--sg-series-${index})`,
      strokeWidth: 2.5,
      strokeDasharray: DASHES[index],
    });
  });
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 420,
    height: 290,
    marginLeft: 44,
    marginBottom: 42,
    marginTop: 28,
    style: { fontSize: '13px', background: 'none' },
    x: { label: `${problem.limits.unit}s`, domain: [0, upTo], ticks: 6 },
    y: { type: 'log', label: 'work', grid: true, nice: true, ticks: 7, tickFormat: '~s' },
    marks: lines,
  });
  // The figure as a whole has a label; Plot's labels on groups are not valid without a role.
  for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  chart.setAttribute('aria-hidden', 'true');
  return chart.outerHTML.replace(/(\.\d)\d+(?=[,LM")])/g, '$1');
}
