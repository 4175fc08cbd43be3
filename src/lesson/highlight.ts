import { createCssVariablesTheme, createHighlighter } from 'shiki';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';

// One-letter classes instead of inline styles keep sixteen listings a page within its budget.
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
  langs: Object.values(LANGUAGES).map(({ grammar }) => grammar),
});

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** One string of HTML a line, for use inside `.sg-code`. */
export function highlightLines(source: string, language: LanguageId): string[] {
  // Shiki's time limit would leave lines half coloured on a busy machine.
  const options = { lang: LANGUAGES[language].grammar, theme, tokenizeTimeLimit: 0 };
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
