// The behaviour of src/lesson/tags/BuildPanel.astro: one language's "build the solution".
import { lastClearing } from '../editor/draft-store.ts';
import { attempt } from '../shared/storage.ts';
import { markDone, onMarksChanged } from '../progress/marks.ts';
import { firstFault, fits, gapsOf, type Fault, type Puzzle } from './check.ts';

/** For each gap, the piece that is in it. */
type Placed = readonly number[];
const EMPTY = -1;

export function wireBuild(panel: HTMLElement): void {
  const all = (selector: string): HTMLElement[] => [
    ...panel.querySelectorAll<HTMLElement>(selector),
  ];
  const puzzle: Puzzle = JSON.parse(panel.dataset.puzzle ?? '');
  const task = panel.closest<HTMLElement>('[data-task]')?.dataset.task ?? '';
  // Clearing the reader's code changes the key, which reaches the storage of every tab.
  const currentKey = (): string =>
    `stone-games:lines:${task}-${panel.dataset.in}:${lastClearing() ?? ''}`;
  let key = currentKey();
  const places = gapsOf(puzzle);
  const [gaps, buttons, pieces] = ['.gap', '.pieces button', '.pieces code'].map(all);
  const [[code], [status], [undo], [clear]] = [
    'pre',
    '[role=status]',
    '[data-undo]',
    '[data-clear]',
  ].map(all);
  const texts = pieces.map((piece) => piece.textContent);

  // Stored as text, so that after a listing changes, no gap gets a line that the reader did not pick.
  const stored: string[] = attempt(() => JSON.parse(sessionStorage[key])) ?? [];
  let placed: Placed = places.map((_, gap) => {
    const piece = texts.indexOf(stored[gap]);
    return piece !== EMPTY && fits(puzzle, piece, gap) ? piece : EMPTY;
  });
  const history: Placed[] = [];
  let fault: Fault | undefined;

  const isSolved = (): boolean => !placed.includes(EMPTY) && !fault;
  const without = (isTakenOut: (gap: number) => boolean): Placed =>
    placed.map((piece, gap) => (isTakenOut(gap) ? EMPTY : piece));

  function say(text: string, tone: string = ''): void {
    status.className = `sg-message ${tone}`;
    const parts = text
      .split('`')
      .map((part, at) =>
        at % 2 ? Object.assign(document.createElement('code'), { textContent: part }) : part,
      );
    status.replaceChildren(...parts);
  }

  function scrollToGap(): void {
    const [current] = all('.next, .wrong');
    if (current) code.scrollTop = current.offsetTop - code.clientHeight / 2;
  }

  function show(): void {
    const next = placed.indexOf(EMPTY);
    fault = next < 0 ? firstFault(puzzle, placed) : undefined;
    gaps.forEach((element, gap) => {
      element.lastElementChild?.replaceChildren(
        ...(pieces[placed[gap]]?.cloneNode(true).childNodes ?? []),
      );
      element.classList.toggle('next', gap === next);
      element.classList.toggle('wrong', gap === fault?.gap);
    });
    buttons.forEach((button, piece) => {
      const gap = placed.indexOf(piece);
      button.ariaPressed = String(gap >= 0);
      button.classList.toggle('at-fault', gap === fault?.gap);
      button.dataset.gap = gap < 0 ? '' : String(gap + 1);
    });
    undo.ariaDisabled = String(history.length === 0 && placed.every((piece) => piece === EMPTY));
    clear.textContent = fault ? `Retry from gap ${fault.gap + 1}` : 'Clear';

    if (fault) say(`Not yet. Look at gap ${fault.gap + 1}. ${fault.reason}`, 'bad');
    else if (next < 0) say('Right! This code solves the problem.', 'good');
    else {
      const { block, kind } = places[next];
      const loop = kind === 'loop' ? ' It starts a loop.' : '';
      say(`Gap ${next + 1} of ${gaps.length} is next, inside ${block}.${loop}`);
    }
  }

  function set(to: Placed): void {
    placed = to;
    attempt(() => sessionStorage.setItem(key, JSON.stringify(to.map((piece) => texts[piece]))));
    show();
    scrollToGap();
    if (isSolved()) markDone(task);
  }

  function change(to: Placed): void {
    if (String(to) === String(placed)) return;
    history.push(placed);
    set(to);
  }

  function press(piece: number): void {
    const next = placed.indexOf(EMPTY);
    if (placed.includes(piece)) change(without((gap) => placed[gap] === piece));
    else if (next < 0) say('Every gap is full. Choose a line that you have used to take it out.');
    else if (fits(puzzle, piece, next)) change(placed.with(next, piece));
    else
      say(
        `Gap ${next + 1} ${places[next].kind === 'loop' ? 'needs the first line of a loop' : 'does not start a loop'}. Choose another line.`,
        'bad',
      );
  }

  buttons.forEach((button, piece) => button.addEventListener('click', () => press(piece)));
  gaps.forEach((element, at) =>
    element.addEventListener('click', () => change(without((gap) => gap === at))),
  );
  clear.addEventListener('click', () => change(without((gap) => gap >= (fault?.gap ?? 0))));
  undo.addEventListener('click', () => {
    // After a reload there is no history, so the last line comes out.
    const last = placed.findLastIndex((piece) => piece !== EMPTY);
    set(history.pop() ?? without((gap) => gap === last));
  });

  show();
  // The code can scroll to the gap only once it is on show.
  new ResizeObserver(scrollToGap).observe(code);
  // When progress is cleared, the next person at this tab does not find the answer.
  onMarksChanged((marks) => {
    const isCleared = key !== currentKey() || (isSolved() && !marks.has(task));
    if (!isCleared) return;
    key = currentKey();
    history.length = 0;
    set(without(() => true));
  });
}
