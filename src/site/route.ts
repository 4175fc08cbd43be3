// Hands every page the course, and completes its head. A component that imported astro:content
// itself would make Astro render the whole page while it collects the head, where no tag can catch
// what its children throw.
import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import type { Term } from '../lesson/terms.ts';
import { lessons, parts, problemsTaughtIn, terms, type Lesson, type Part } from './course.ts';
import { fullTitleOf, shareImageTags } from './share/head.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Astro's own way to type locals.
  namespace App {
    interface Locals {
      course: { parts: Part[]; lessons: Lesson[]; terms: Term[] };
    }
  }
}

export const onRequest = defineRouteMiddleware(({ locals, site }) => {
  locals.course = { parts, lessons, terms };

  const { entry, head, siteTitle } = locals.starlightRoute;
  const title = fullTitleOf(entry.data, problemsTaughtIn(entry.id), siteTitle);
  for (const item of head) {
    if (item.tag === 'title') item.content = title;
    if (item.attrs?.property === 'og:title') item.attrs.content = title;
  }
  // Starlight gives the front page an empty id.
  const page = entry.id || 'index';
  head.push(...shareImageTags(page, entry.data.title, import.meta.env.BASE_URL, site));
});
