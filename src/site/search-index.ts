// Asks the Pagefind index that Starlight builds. It exists only in a built site.
import { loaded } from '../catalog/loaded.ts';

export interface Passage {
  title: string;
  url: string;
  /** HTML: escaped text, with each match in a <mark>. */
  excerpt: string;
  locations: number[];
}

export interface FoundPage {
  url: string;
  meta: { title: string };
  sub_results: Passage[];
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<FoundPage> }[] }>;
}

// The lessons are long, and should not rank lower for it or match on the start of a word alone.
const RANKING = { pageLength: 0.1, termFrequency: 0.1, termSaturation: 2, termSimilarity: 9 };

let index: Promise<Pagefind> | undefined;

async function openIndex(): Promise<Pagefind> {
  const baseUrl = import.meta.env.BASE_URL.replace(/\/?$/, '/');
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${baseUrl}pagefind/pagefind.js`);
  await pagefind.options({ baseUrl, excerptLength: 22, ranking: RANKING });
  return pagefind;
}

async function search(query: string): Promise<FoundPage[]> {
  index ??= openIndex();
  const { results } = await (await index).search(query);
  return Promise.all(results.map((result) => result.data()));
}

/** The best first. Throws a DownloadError if the index cannot be fetched. */
export function findPages(query: string): Promise<FoundPage[]> {
  return loaded(search(query));
}
