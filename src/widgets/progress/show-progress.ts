// Keeps a page in step with the marks. The build has left room for all that is written here.
import { markDone, onMarksChanged, type Marks } from './marks.ts';
import { nextTask, type LessonTasks } from './tasks.ts';

function each(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function showCount(element: HTMLElement, tasks: readonly string[], marks: Marks): void {
  const count = element.querySelector('[data-count]');
  if (!count) return;
  const done = tasks.filter((id) => marks.has(id)).length;
  count.textContent = String(done);
  element.style.setProperty('--done', `${(100 * done) / tasks.length}%`);
  element.toggleAttribute('data-done', done === tasks.length);
}

function show(course: Record<string, LessonTasks>, marks: Marks): void {
  const lessons = Object.values(course);
  const tasks = lessons.flatMap((lesson) => lesson.tasks);
  for (const task of each('[data-task]')) {
    task.toggleAttribute('data-done', marks.has(task.dataset.task ?? ''));
  }
  for (const item of each('[data-lesson]')) {
    showCount(item, course[item.dataset.lesson ?? ''].tasks, marks);
  }
  for (const total of each('[data-course]')) showCount(total, tasks, marks);

  // With everything done, the course's last page has more to do.
  const last = lessons.at(-1);
  if (!last) return;
  const next = nextTask(lessons, marks) ?? { label: last.title, href: last.href };
  for (const link of each('a[data-next]')) link.setAttribute('href', next.href);
  for (const label of each('[data-next-label]')) label.textContent = next.label;
  const hasBegun = tasks.some((id) => marks.has(id));
  document.documentElement.toggleAttribute('data-begun', hasBegun);
}

export function showProgress(course: Record<string, LessonTasks>): void {
  onMarksChanged((marks) => show(course, marks));
  // Not `toggle`, which finding a word in the page also fires.
  document.addEventListener('click', ({ target }) => {
    const choice = (target as Element).closest('.sg-checkpoint .right:not([open]) > summary');
    const task = choice?.closest<HTMLElement>('.sg-checkpoint')?.dataset.task;
    if (task) markDone(task);
  });
}
