// Shows the stones that are left at a box of any tree, enlarged, when the reader points at it,
// touches it or reaches it by keyboard. A prerendered tree has no other script.
import { drawStones } from '../../story/tree/stones-svg.ts';

const [SCALE, HEIGHT, MARGIN] = [1.7, 16, 6];
const ARROWS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

let bubble: HTMLElement | undefined;
/** The outline of the box that the bubble is about. */
let shown: Element | undefined;

function place(): void {
  if (!bubble || !shown) return;
  const box = shown.getBoundingClientRect();
  const view = shown.closest('.sg-tree-view')?.getBoundingClientRect();
  if (!view || box.width === 0 || box.bottom < view.top || box.top > view.bottom) return show();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const furthest = document.documentElement.clientWidth - width - MARGIN;
  bubble.style.left = `${Math.max(MARGIN, Math.min(furthest, box.x + (box.width - width) / 2))}px`;
  bubble.style.top = `${box.top - height - MARGIN}px`;
}

function show(outline?: Element): void {
  if (outline === shown) return;
  shown?.classList.remove('peeked');
  bubble?.remove();
  shown = outline;
  if (!outline) return;
  outline.classList.add('peeked');
  const left = outline.getAttribute('data-left');
  const { width, markup } = drawStones(left?.split(' ') ?? []);
  const size = `width="${width * SCALE}" viewBox="${-width / 2} ${-HEIGHT / 2} ${width} ${HEIGHT}"`;
  bubble = Object.assign(document.createElement('div'), {
    className: 'sg-peek',
    popover: 'manual',
    // The tree's text has the same in words.
    ariaHidden: 'true',
    innerHTML: left
      ? `Remaining: <svg class="sg-tree-svg" ${size}><g class="stones">${markup}</g></svg>`
      : 'Nothing remains',
  });
  document.body.append(bubble);
  bubble.showPopover();
  place();
}

function showTarget({ target }: Event): void {
  const box = (target as Element).closest?.('.sg-tree-view .node:not(.later)');
  show(box?.querySelector('[data-left]') ?? undefined);
}

/** A prerendered tree is one tab stop, and the arrows go through its boxes in the order of calling. */
function onKeyDown(event: KeyboardEvent): void {
  const view = event.target as Element;
  const arrow = ARROWS[event.key];
  if (event.key === 'Escape' || !shown?.isConnected) show();
  if (!arrow || event.altKey || event.metaKey || !view.matches('.sg-tree-view[role=img]')) return;
  const outlines = [...view.querySelectorAll('[data-left]')].filter(
    (outline) => outline.getBoundingClientRect().width > 0,
  );
  if (outlines.length === 0) return;
  event.preventDefault();
  const next = outlines[outlines.indexOf(shown as Element) + arrow] ?? shown ?? outlines[0];
  next.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  show(next);
}

/** Calling it again changes nothing. */
export function watchTrees(): void {
  // Not pointerover, which also fires when the keyboard scrolls a tree under a resting mouse.
  addEventListener('pointermove', showTarget, { passive: true });
  addEventListener('pointerdown', showTarget, { passive: true });
  addEventListener('focusin', showFocused);
  addEventListener('keydown', onKeyDown);
  addEventListener('scroll', place, { capture: true, passive: true });
}

// A press on a prerendered tree focuses all of it, which must not hide the box that was pressed.
function showFocused(event: Event): void {
  const focused = event.target as Element;
  if (!shown || !focused.matches?.('.sg-tree-view') || !focused.contains(shown)) showTarget(event);
}
