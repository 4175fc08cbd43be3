import { createCssVariablesTheme, createHighlighter } from 'shiki';
import type { CodeLanguage } from '../widgets/shared/language.ts';

// TypeScript's grammar covers JavaScript.
const GRAMMARS = {
  ts: 'typescript',
  js: 'typescript',
  py: 'python',
  cpp: 'cpp',
  java: 'java',
} as const;

// One-letter classes in place of inline styles keep sixteen listings a page within its budget.
const CLASSES: Record<string, string> = {
  'var(--shiki-token-keyword)': 'k',
  'var(--shiki-token-function)': 'f',
  'var(--shiki-token-constant)': 'n',
  'var(--shiki-token-string)': 's',
  'var(--shiki-token-string-expression)': 's',
  'var(--shiki-token-comment)': 'c',
};

const theme = createCssVariablesTheme();
const highlighter = await createHighlighter({
  themes: [theme],
  langs: Object.values(GRAMMARS),
});

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** One string of HTML a line, for use inside `.sg-code`. */
export function highlightLines(source: string, language: CodeLanguage): string[] {
  // Shiki's time limit would leave lines half coloured on a busy machine.
  const options = { lang: GRAMMARS[language], theme, tokenizeTimeLimit: 0 };
  return highlighter
    .codeToTokensBase(source.trimEnd(), options)
    .map((tokens) =>
      tokens
        .map(({ content, color = '' }) =>
          CLASSES[color]
            ? `<span class="${CLASSES[color]}">${escapeHtml(content)}</span>`
            : escapeHtml(content),
        )
        .join(''),
    );
}

/** A listing's lines as boxes that know their indent, so that each can wrap under its own start. */
export function highlightBlock(source: string, language: CodeLanguage): string {
  const lines = highlightLines(source, language);
  const indents = source.split('\n').map((line) => line.search(/\S/));
  return lines
    .map((html, index) => {
      const style = indents[index] > 0 ? ` style="--indent:${indents[index]}"` : '';
      const end = index < lines.length - 1 ? '\n' : '';
      return `<span${style}>${html}${end}</span>`;
    })
    .join('');
}
