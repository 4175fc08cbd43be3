import type { ComponentChildren, JSX } from 'preact';
import { h } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { wireCodeBlock } from '../editor/code-block.ts';
import { wireLanguageTabs } from '../shared/language-tabs.ts';
import { LANGUAGE_NAMES, type CodeLanguage } from '../shared/language.ts';

interface Props<Offered> {
  offered: readonly Offered[];
  panel(language: Offered): ComponentChildren;
}

/**
 * A lesson's language tabs and code blocks, for code that is not known until the page opens.
 * They are drawn once, and the lessons' own scripts then take them over.
 */
export function Tabs<Offered extends CodeLanguage>({
  offered,
  panel,
}: Props<Offered>): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelectorAll<HTMLElement>('language-tabs').forEach(wireLanguageTabs);
    root.current?.querySelectorAll<HTMLElement>('.sg-code-block').forEach(wireCodeBlock);
  }, []);
  return useMemo(
    () => (
      <div ref={root}>
        {h(
          'language-tabs',
          { 'data-offered': offered.join(' '), 'data-shown': offered[0] },
          <div class="not-content sg-needs-script" role="tablist" aria-label="Language">
            {offered.map((language) => (
              <button type="button" role="tab" data-for={language}>
                {LANGUAGE_NAMES[language]}
              </button>
            ))}
          </div>,
          offered.map((language) => (
            <div role="tabpanel" aria-label={LANGUAGE_NAMES[language]} data-for={language}>
              {panel(language)}
            </div>
          )),
        )}
      </div>
    ),
    [],
  );
}

interface CodeProps {
  language: CodeLanguage;
  source: string;
  /** Trusted, highlighted HTML for each line. */
  html?: readonly string[];
  editor?: { id: string; game: string; unaided: boolean };
  children?: ComponentChildren;
}

export function Code({ language, source, html, editor, children }: CodeProps): JSX.Element {
  const lines = source.trimEnd().split('\n');
  return (
    <div
      id={editor?.id}
      class="sg-code-block not-content"
      data-game={editor?.game}
      data-starter={editor && true}
      data-unaided={editor?.unaided || undefined}
      data-language={language}
    >
      <div class="sg-code-bar">
        <span>solution.{language}</span>
        {editor && (
          <button
            type="button"
            class="sg-button small sg-needs-script"
            aria-live="polite"
            data-edit
          >
            Start coding
          </button>
        )}
        <button type="button" class="sg-button small sg-needs-script" aria-live="polite" data-copy>
          Copy
        </button>
      </div>
      <pre class="sg-code">
        <code>
          {lines.map((line, index) => (
            <span style={`--indent:${Math.max(0, line.search(/\S/))}`}>
              {html ? <span dangerouslySetInnerHTML={{ __html: html[index] }} /> : line}
              {index < lines.length - 1 && '\n'}
            </span>
          ))}
        </code>
      </pre>
      {children}
    </div>
  );
}
