import { findPages, type FoundPage, type Passage } from './search-index.ts';
import { lessonNamed, type NamedLesson } from './search-names.ts';

const PASSAGES_A_PAGE = 3;

function link(href: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement('a'), { href, textContent });
}

/** Those with the most matches, in the order in which the page has them. */
function bestPassages({ sub_results: passages }: FoundPage): Passage[] {
  const ranked = [...passages].sort((a, b) => b.locations.length - a.locations.length);
  return passages.filter((passage) => ranked.indexOf(passage) < PASSAGES_A_PAGE);
}

function listItem(page: FoundPage): HTMLElement {
  const item = document.createElement('li');
  item.append(link(page.url, page.meta.title));
  for (const { title, url, excerpt } of bestPassages(page)) {
    if (title !== page.meta.title) item.append(link(url, title));
    item.append(Object.assign(document.createElement('p'), { innerHTML: excerpt }));
  }
  return item;
}

function namedItem({ href, title, teaser }: NamedLesson): HTMLElement {
  const item = document.createElement('li');
  item.append(
    link(href, title),
    Object.assign(document.createElement('p'), { textContent: teaser }),
  );
  return item;
}

/** A lesson that the query names comes before the pages that only mention it. */
async function resultsFor(query: string, lessons: NamedLesson[]): Promise<HTMLElement[]> {
  const named = lessonNamed(query, lessons);
  const others = (await findPages(query)).filter(({ url }) => url !== named?.href).map(listItem);
  return named ? [namedItem(named), ...others] : others;
}

function summary(count: number, query: string): string {
  if (count === 0) return `No page mentions “${query}”.`;
  return count === 1 ? '1 page' : `${count} pages`;
}

export function wireSearch(opener: HTMLElement, dialog: HTMLDialogElement): void {
  const field = dialog.querySelector('input') as HTMLInputElement;
  const status = dialog.querySelector('[role=status]') as HTMLElement;
  const list = dialog.querySelector('ol') as HTMLElement;
  const lessons: NamedLesson[] = JSON.parse(dialog.dataset.lessons as string);

  async function showResults(): Promise<void> {
    const query = field.value.trim();
    let results: HTMLElement[] = [];
    let message = '';
    try {
      if (query) {
        if (!list.hasChildNodes()) status.textContent = 'Searching…';
        results = await resultsFor(query, lessons);
        message = summary(results.length, query);
      }
    } catch (error) {
      message = (error as Error).message;
    }
    if (query !== field.value.trim()) return;
    status.textContent = message;
    list.replaceChildren(...results);
  }

  function open(): void {
    dialog.showModal();
    field.select();
  }

  opener.addEventListener('click', open);
  field.addEventListener('input', showResults);
  field.addEventListener('keydown', async (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Once the dialog has shut, the same key would press the button that opens it.
    event.preventDefault();
    // What is listed may still be for an earlier keystroke.
    await showResults();
    list.querySelector('a')?.click();
  });
  // A link to this same page loads nothing, so the dialog would stay.
  dialog.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a, button')) dialog.close();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    open();
  });
}
