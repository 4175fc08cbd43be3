// Hands every page the course. A component that imported astro:content itself would make Astro
// render the whole page while it collects the head, where no tag can catch what its children throw.
import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import type { Term } from '../lesson/terms.ts';
import { lessons, parts, terms, type Lesson, type Part } from './course.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Astro's own way to type locals.
  namespace App {
    interface Locals {
      course: { parts: Part[]; lessons: Lesson[]; terms: Term[] };
    }
  }
}

export const onRequest = defineRouteMiddleware(({ locals }) => {
  locals.course = { parts, lessons, terms };
});
