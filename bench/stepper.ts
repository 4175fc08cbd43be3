// How long the stepper takes to show a step, a seek and a new input, in Chromium.
import type { Locator } from '@playwright/test';
import type { Approach, Problem } from '../solvers/core/problem.ts';
import { seededRandom } from '../solvers/core/random.ts';
import { formatArgs } from '../solvers/input/written.ts';
import { problems } from '../src/catalog/problems.ts';
import { withSite } from './support/site.ts';
import { printTable, verdict } from './support/table.ts';

/** An event to fire at a control. A value is put in the control, or in the input box, first. */
interface Action {
  selector: string;
  event: 'click' | 'input';
  value?: string;
}

/** Between them these have every kind of figure. */
const LESSONS = ['stone-game-i/', 'stone-game-ii/', 'stone-game-iii/'];
const SAMPLES = 20;
const random = seededRandom(4);

/**
 * Milliseconds from an action until the page has changed, plus the main thread's work on the
 * frame that follows (style, layout and paint). The idle wait for that frame is left out.
 */
function timeToPaint(widget: Locator, action: Action): Promise<number> {
  return widget.evaluate(async (root, { selector, event, value }) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const task = (): Promise<unknown> =>
      scheduler.postTask(() => {}, { priority: 'user-blocking' });
    const control = root.querySelector(selector);
    const field = event === 'input' ? control : root.querySelector('textarea');
    const isNewInput = event === 'click' && value !== undefined;
    const results = (): unknown => root.querySelector('.results')?.textContent;
    const oldResults = results();
    const redrawn = (): boolean =>
      results() !== oldResults &&
      !!root.querySelector('.run:not([inert]) :is(.sg-tree-view .node, [data-cell])');
    if (value !== undefined) (field as HTMLInputElement).value = value;
    await frame();
    await task();

    const start = performance.now();
    control?.dispatchEvent(new MouseEvent(event, { bubbles: true }));
    await task();
    while (isNewInput && !redrawn()) {
      await new Promise((resolve) =>
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(root, {
          subtree: true,
          childList: true,
          attributes: true,
        }),
      );
    }
    const changed = performance.now();
    await frame();
    const frameStart = performance.now();
    await task();
    return changed - start + performance.now() - frameStart;
  }, action);
}

/** Gives inputs of about a size, each unlike the last so that its results can be seen to arrive. */
function newInputs({ official }: Problem, size: number): () => Action {
  let count = 0;
  return () => {
    const args = official.ofSize(size - (count++ % 2), random);
    return {
      selector: '.sg-input-box .primary',
      event: 'click',
      value: formatArgs(official, args),
    };
  };
}

interface Listing {
  problem: Problem;
  approach: Approach;
}

const listings = new Map<string, Listing>(
  problems.flatMap((problem) =>
    problem.approaches.map((approach) => [`${problem.slug}-${approach.id}`, { problem, approach }]),
  ),
);

await withSite(async ({ url, browser }) => {
  /** For each kind of action, the approach that was slowest at it. */
  const slowest = new Map<
    string,
    { approach: string; median: number; slow: number; target: number }
  >();

  async function measure(
    widget: Locator,
    [approach, kind]: string[],
    target: number,
    action: () => Action,
  ): Promise<void> {
    const times: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++)
      times.push(await timeToPaint(widget, action()));
    times.sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.ceil(share * SAMPLES) - 1]);
    if (slow > (slowest.get(kind)?.slow ?? 0))
      slowest.set(kind, { approach, median, slow, target });
  }

  async function measureMoves(
    widget: Locator,
    name: string,
    input: string,
    target: number,
  ): Promise<void> {
    await widget.getByLabel('Step size').selectOption('line');
    const last = Number(await widget.getByRole('slider').getAttribute('max'));
    await measure(widget, [name, `seek, ${input}`], target, () => ({
      selector: '[type="range"]',
      event: 'input',
      value: String(Math.floor(random() * last)),
    }));
    await widget.getByLabel('Step size').selectOption({ index: 0 });
    await widget
      .getByRole('slider')
      .fill(String(Math.floor(Number(await widget.getByRole('slider').getAttribute('max')) / 2)));
    let presses = 0;
    await measure(widget, [name, `step, ${input}`], target, () => ({
      selector: `[aria-label="${presses++ % 6 < 3 ? 'Back' : 'Forward'}"]`,
      event: 'click',
    }));
  }

  for (const path of LESSONS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(url + path);
    for (const fold of await page.locator('.sg-more > summary').all()) await fold.click();
    for (const widget of await page.locator('.sg-solver').all()) {
      const name = String(await widget.getAttribute('id')).replace('solver-', '');
      // An approach with neither tree nor table has nothing to redraw.
      if ((await widget.locator('.sg-tree-svg, .sg-table').count()) === 0) continue;
      await widget.scrollIntoViewIfNeeded();
      await page
        .locator('astro-island:not([ssr])', { has: page.locator(`#solver-${name}`) })
        .waitFor({ state: 'attached' });
      await widget.getByRole('button', { name: 'Step through' }).click();
      await widget
        .locator('.sg-stepper :is(.sg-tree-view .node, [data-cell])')
        .first()
        .waitFor({ state: 'attached' });
      await measureMoves(widget, name, 'example', 16);
      const { problem, approach } = listings.get(name) as Listing;
      await measure(widget, [name, 'new input, 8 items'], 100, newInputs(problem, 8));
      if (approach.maxSize >= 100) {
        await timeToPaint(widget, newInputs(problem, 100)());
        await measureMoves(widget, name, '100 items', 50);
      }
      await widget.getByRole('button', { name: 'Close stepper' }).click();
    }
    await page.close();
  }
  printTable(
    ['Action', 'Slowest approach', 'Median', '95th percentile', 'Target'],
    [...slowest].map(([kind, { approach, median, slow, target }]) => [
      kind,
      approach,
      `${median.toFixed(1)} ms`,
      `${slow.toFixed(1)} ms`,
      `${target} ms: ${verdict(slow <= target)}`,
    ]),
  );
});
