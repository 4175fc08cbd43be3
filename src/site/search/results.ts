// What a query finds: the lesson that it names, then the terms that it names, then pages of text.
import { findNamed } from '../../catalog/lookup.ts';
import { download, type FoundPage, type Section } from './download.ts';
import {
  bestSentence,
  coversQuery,
  termsMistyped,
  termsNamed,
  topicOf,
  type Excerpt,
} from './words.ts';

interface Link {
  href: string;
  title: string;
}

export interface Result extends Link {
  note?: string;
  passages: { heading?: Link; excerpt: Excerpt }[];
}

const SECTIONS_A_PAGE = 3;

/** Those with the most matches, in the order in which the page has them. */
function bestSections(sections: Section[]): Section[] {
  const ranked = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  return sections.filter((section) => ranked.indexOf(section) < SECTIONS_A_PAGE);
}

function pageResults(page: FoundPage, query: string): Result[] {
  const words = page.raw_content.split(/\s+/);
  const matched = page.locations.map((at) => words[at]);
  if (!coversQuery(matched, query)) return [];
  const passages = bestSections(page.sub_results).map(({ title, url, anchor, locations }) => ({
    heading: anchor && { href: url, title },
    excerpt: bestSentence(words, locations, (anchor?.location ?? 0) + title.split(' ').length),
  }));
  return [{ href: page.url, title: page.meta.title, passages }];
}

function briefResult(link: Link, note: string, text: string): Result {
  return { ...link, note, passages: [{ excerpt: [{ text }] }] };
}

export async function search(query: string): Promise<Result[]> {
  const topic = topicOf(query);
  const { lessons, terms, pages } = await download(topic);
  const named = findNamed(topic, lessons);
  const mentions = pages
    .filter(({ url }) => url !== named?.href)
    .flatMap((page) => pageResults(page, topic));
  const definition = ({ name, href, lesson, means }: (typeof terms)[number]): Result =>
    briefResult({ href, title: name }, `Defined in ${lesson}`, means);
  const results = [
    ...(named ? [briefResult(named, named.facts, named.teaser)] : []),
    ...termsNamed(topic, terms).map(definition),
    ...mentions,
  ];
  return results.length > 0 ? results : termsMistyped(topic, terms).map(definition);
}
