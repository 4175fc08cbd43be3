import { defineMdastPlugin, type MdastPluginDefinition, type MdastVisitorContext } from 'satteri';
import { refuse } from './refuse.ts';

/** The rules themselves mention numbers this small: "take 1, 2 or 3". */
const LARGEST_TYPED = 4;

function refuseRow({ value }: { value: string }, context: MdastVisitorContext): void {
  const row = /\[\s*[-−]?\d+\s*,[-−\d\s,]+\]/.exec(value);
  if (row) refuse(context, `the row ${row[0]} is typed by hand. Write {example.row}.`);
}

function refuseElement({ name }: { name: string | null }, context: MdastVisitorContext): void {
  if (name === 'pre' || name === 'Code') {
    refuse(context, `<${name}> holds untested code. Use <Listing> or <Snippet>.`);
  }
}

/** Fails the build on code, trees and results that do not come from solvers/. */
export const refuseTypedByHand: MdastPluginDefinition = defineMdastPlugin({
  name: 'refuse-typed-by-hand',
  code({ lang, value }, context) {
    const opening = `"${value.split('\n')[0]}"`;
    if (lang === 'mermaid') {
      refuse(context, `the mermaid diagram ${opening} is written by hand. Use <RecursionTree>.`);
    }
    refuse(context, `the code fence ${opening} holds untested code. Use <Listing> or <Snippet>.`);
  },
  mdxJsxFlowElement: refuseElement,
  mdxJsxTextElement: refuseElement,
  inlineCode: refuseRow,
  text(node, context) {
    refuseRow(node, context);
    const typed = node.value
      .match(/\d+(,\d{3})*/g)
      ?.find((digits) => Number(digits.replaceAll(',', '')) > LARGEST_TYPED);
    if (typed) {
      refuse(
        context,
        `${typed} is typed by hand in "${node.value.trim()}". Compute it with study().`,
      );
    }
  },
});
