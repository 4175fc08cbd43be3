import katex from 'katex';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';

export function mathml(tex: string, displayMode: boolean): string {
  // Browsers draw MathML themselves, so no script or font is shipped.
  const html = katex.renderToString(tex, { output: 'mathml', displayMode, throwOnError: true });
  return (
    html
      .replace(/<annotation[^]*<\/annotation>/, '')
      // not-content keeps Starlight's paragraph spacing out of the formula.
      .replace('"katex"', '"sg-maths not-content"')
      // CSS cannot tell a one-letter name, which is italic, from "max".
      .replace(/<mi>(?=[a-z]<)/gi, '<mi class="variable">')
  );
}

export const typesetMaths: MdastPluginDefinition = defineMdastPlugin({
  name: 'typeset-maths',
  inlineMath: ({ value }) => ({
    type: 'mdxJsxTextElement',
    name: 'Fragment',
    attributes: [{ type: 'mdxJsxAttribute', name: 'set:html', value: mathml(value, false) }],
    children: [],
  }),
  math: ({ value }) => ({
    type: 'mdxJsxFlowElement',
    name: 'div',
    attributes: [
      { type: 'mdxJsxAttribute', name: 'class', value: 'sg-equation' },
      // A formula wider than a phone scrolls, and so must be reachable by keyboard.
      { type: 'mdxJsxAttribute', name: 'tabindex', value: '0' },
      { type: 'mdxJsxAttribute', name: 'data-pagefind-ignore', value: '' },
      { type: 'mdxJsxAttribute', name: 'set:html', value: mathml(value, true) },
    ],
    children: [],
  }),
});
