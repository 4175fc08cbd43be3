// The lessons in reading order, from their front matter, so that a new one lists itself.
import { posix } from 'node:path';
import { getCollection, type CollectionEntry } from 'astro:content';
import { problems } from '../catalog/problems.ts';
import { GROUPS } from './groups.ts';
import { readingMinutes } from './reading-time.ts';

export interface Lesson {
  id: string;
  href: string;
  title: string;
  group: string;
  idea: string;
  minutes: number;
  /** The numbers of the problems that it teaches. */
  leetcode: number[];
}

export interface Part {
  group: string;
  lessons: Lesson[];
}

function toLesson({ id, data, body = '' }: CollectionEntry<'docs'>, group: string): Lesson {
  const taught = problems.filter(({ lesson }) => lesson === id);
  return {
    id,
    href: posix.join(import.meta.env.BASE_URL, id, '/'),
    title: data.title,
    group,
    idea: data.idea ?? data.description,
    minutes: readingMinutes(body),
    leetcode: taught.flatMap(({ leetcode }) => leetcode ?? []).sort((a, b) => b - a),
  };
}

export async function courseParts(): Promise<Part[]> {
  const pages = await getCollection('docs');
  pages.sort((a, b) => (a.data.sidebar.order ?? 0) - (b.data.sidebar.order ?? 0));
  return GROUPS.map((group) => ({
    group,
    lessons: pages.filter(({ data }) => data.group === group).map((page) => toLesson(page, group)),
  })).filter(({ lessons }) => lessons.length > 0);
}

export async function courseLessons(): Promise<Lesson[]> {
  return (await courseParts()).flatMap(({ lessons }) => lessons);
}

/** "LeetCode 1406 · 20 min" */
export function factsOf({ leetcode, minutes }: Lesson): string {
  const length = `${minutes} min`;
  return leetcode.length > 0 ? `LeetCode ${leetcode.join(', ')} · ${length}` : length;
}
