import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { LRLanguage } from '@codemirror/language';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import type { ScriptLanguage } from '../../languages/index.ts';

export const grammars: Record<ScriptLanguage, LRLanguage> = {
  ts: typescriptLanguage,
  js: javascriptLanguage,
  py: pythonLanguage,
};

// The classes are those of the listings, in styles/code.css.
export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.operator], class: 'k' },
  { tag: tags.derefOperator, class: 'plain' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'f' },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: 'f' },
  { tag: [tags.number, tags.bool, tags.null, tags.typeName], class: 'n' },
  { tag: tags.string, class: 's' },
  { tag: tags.comment, class: 'c' },
]);

/** One string of HTML a line. The reader's text goes in as text nodes, so it is always escaped. */
export function colourLines(source: string, language: ScriptLanguage): string[] {
  const lines = [document.createElement('div')];
  highlightCode(
    source,
    grammars[language].parser.parse(source),
    colours,
    (textContent, className) =>
      lines
        .at(-1)
        ?.append(Object.assign(document.createElement('span'), { className, textContent })),
    () => lines.push(document.createElement('div')),
  );
  return lines.map(({ innerHTML }) => innerHTML);
}
