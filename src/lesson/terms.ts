// The field's words, read from the <Term> tags of the pages that teach them.
import kebabCase from 'lodash/kebabCase.js';

export interface Term {
  name: string;
  means: string;
  /** The slug of its page, and its anchor there. */
  page: string;
  id: string;
}

const TERM_TAG = /<Term\s+means="([^"]+)"\s*>([^<]+)<\/Term>/g;

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function termId(name: string): string {
  return `term-${kebabCase(name)}`;
}

/** Throws for a tag that it cannot read, or a word taught twice. */
export function termsIn(pages: readonly { id: string; body?: string }[]): Term[] {
  const terms = new Map<string, Term>();
  for (const { id: page, body = '' } of pages) {
    if (body.replace(TERM_TAG, '').includes('<Term')) {
      throw new Error(`${page}: write each term as <Term means="…">plain words</Term>.`);
    }
    for (const [, means, name] of body.matchAll(TERM_TAG)) {
      const term = { name: oneLine(name), means: oneLine(means), page, id: termId(name) };
      const first = terms.get(term.id);
      if (first) throw new Error(`"${term.name}" is a <Term> in both ${first.page} and ${page}.`);
      terms.set(term.id, term);
    }
  }
  return [...terms.values()];
}
