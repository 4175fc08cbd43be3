import type { Plugin } from 'postcss';

const COSTLY = /:has\(> li > :not\(/;

/**
 * Starlight spaces loose lists with a selector that makes Chromium restyle the whole page whenever
 * any element is added to it. A lesson's loose items are paragraphs, so a plain selector serves.
 */
export const cheapListRule: Plugin = {
  postcssPlugin: 'cheap-list-rule',
  Rule(rule) {
    if (!COSTLY.test(rule.selector)) return;
    rule.selector = '.sl-markdown-content li > p:last-child:not(:where(.not-content *))';
  },
};
