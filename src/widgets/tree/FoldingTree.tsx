import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countOf } from '../../../solvers/core/format.ts';
import type { Folding, Point } from './folding.ts';
import './tree.css';

const DURATION_MS = 2400;
/** The repeats slide onto their first calls until here, and then the graph sorts itself out. */
const MERGED_AT = 0.6;

function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** How far along `progress` is between two points, eased at both ends. */
function shareOf(progress: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, (progress - from) / (to - from)));
  return (1 - Math.cos(share * Math.PI)) / 2;
}

/** From 0 for the tree to 1 for the graph, with a way to glide to either end. */
function useProgress(): { progress: number; jump(to: number): void; glide(to: number): void } {
  const [progress, setProgress] = useState(0);
  const [goal, setGoal] = useState<number>();

  useEffect(() => {
    if (goal === undefined) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const travelled = (performance.now() - start) / DURATION_MS;
      const arrived = travelled >= Math.abs(goal - progress);
      setProgress(arrived ? goal : progress + Math.sign(goal - progress) * travelled);
      if (!arrived) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [goal]);

  function jump(to: number): void {
    setGoal(undefined);
    setProgress(to);
  }

  const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
  return { progress, jump, glide: (to) => (isStill() ? jump(to) : setGoal(to)) };
}

export function FoldingTree({ folding, label }: { folding: Folding; label: string }): JSX.Element {
  const { width, height, boxes, links } = folding;
  const { progress, jump, glide } = useProgress();
  const [sliding, settling] = [shareOf(progress, 0, MERGED_AT), shareOf(progress, MERGED_AT, 1)];
  const merged = progress >= MERGED_AT;
  const centres = boxes.map(({ inTree, inGraph, first }) =>
    between(between(inTree, boxes[first].inTree, sliding), inGraph, settling),
  );
  const stateCount = new Set(boxes.map(({ first }) => first)).size;
  const summary = merged
    ? `${countOf(stateCount, 'state')}, each drawn once, whoever is to move.`
    : `${countOf(boxes.length, 'call')}, with ${countOf(boxes.length - stateCount, 'repeat')}.`;

  function route({ from, to, bow }: Folding['links'][number]): string {
    const [x, y] = between(centres[from], centres[to], 0.5);
    // A curve swings half as far as its control point.
    return `M${centres[from]}Q${x + 2 * bow * settling},${y} ${centres[to]}`;
  }

  return (
    <div class={`sg-folding ${merged ? 'merged' : ''}`} data-pagefind-ignore>
      <div class="sg-tree-view" role="img" aria-label={label} tabIndex={0}>
        <svg
          class="sg-tree-svg"
          viewBox={`0 0 ${width} ${height}`}
          style={{ '--width': `${width}px` }}
        >
          {links
            .toSorted((a, b) => Number(a.best) - Number(b.best))
            .map((link) => (
              <path class={link.best ? 'edge best' : 'edge'} d={route(link)} />
            ))}
          {boxes.map(({ classes, markup, first }, at) => (
            <g
              class={['node', ...classes.filter((name) => !merged || name === 'over')].join(' ')}
              transform={`translate(${centres[at]})`}
              display={merged && first !== at ? 'none' : undefined}
              dangerouslySetInnerHTML={{ __html: markup }}
            />
          ))}
        </svg>
      </div>
      <div class="sg-row sg-needs-script">
        <button type="button" class="sg-button primary" onClick={() => glide(merged ? 0 : 1)}>
          {merged ? 'Unfold' : 'Fold'}
        </button>
        <input
          type="range"
          autocomplete="off"
          aria-label="From tree to graph"
          max={100}
          value={Math.round(progress * 100)}
          onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber / 100)}
        />
      </div>
      <p role="status">{summary}</p>
    </div>
  );
}
