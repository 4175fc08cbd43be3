import { findNamed, numberIn, suggestions, type Named } from '../../catalog/lookup.ts';

interface Lookup<Item> {
  /** What the list shows. When nothing fits, that is every problem. */
  listed: readonly Item[];
  /** Where Enter goes. */
  chosen?: Item;
  message: string;
}

/** `isFinished` is true once Enter is pressed: until then, 114 may be on its way to 1140. */
export function lookUp<Item extends Named>(
  query: string,
  items: readonly Item[],
  isFinished: boolean,
): Lookup<Item> {
  const number = numberIn(query);
  const fitting = suggestions(query, items);
  const chosen =
    findNamed(query, items) ?? (!number && fitting.length === 1 ? fitting[0] : undefined);
  if (chosen) return { listed: fitting, chosen, message: `Press Enter to open ${chosen.title}.` };
  if (fitting.length > 0 && !(number && isFinished)) {
    return { listed: fitting, message: 'Pick a problem from the list.' };
  }
  const asked = number ?? `called “${query.trim()}”`;
  return { listed: items, message: `This course has no problem ${asked}. It has these:` };
}

export function wireFinder(finder: HTMLElement): void {
  const field = finder.querySelector('input') as HTMLInputElement;
  const status = finder.querySelector('[role=status]') as HTMLElement;
  const items = [...finder.querySelectorAll('a')].map((link) => ({
    link,
    title: link.dataset.title as string,
    names: (link.dataset.names as string).split(' '),
  }));

  function show(isFinished: boolean): void {
    const { listed, chosen, message } = lookUp(field.value, items, isFinished);
    for (const item of items) {
      (item.link.parentElement as HTMLElement).hidden = !listed.includes(item);
      item.link.classList.toggle('chosen', item === chosen);
    }
    finder.classList.remove('closed');
    status.textContent = message;
    if (isFinished) chosen?.link.click();
  }

  function moveFocus(by: number): void {
    finder.classList.remove('closed');
    const stops = [field, ...finder.querySelectorAll<HTMLElement>('li:not([hidden]) a')];
    stops[stops.indexOf(document.activeElement as HTMLElement) + by]?.focus();
  }

  function close(): void {
    field.focus();
    finder.classList.add('closed');
  }

  for (const event of ['focus', 'click', 'input']) field.addEventListener(event, () => show(false));
  finder.addEventListener('keydown', (event) => {
    const action = {
      Enter: event.target === field && (() => show(true)),
      ArrowDown: () => moveFocus(1),
      ArrowUp: () => moveFocus(-1),
      Escape: close,
    }[event.key];
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  });
  // The arrow keys reach the links, so Tab need not stop at each one.
  for (const { link } of items) link.tabIndex = -1;
  // A quick reader may have typed before this script came.
  show(false);
}
