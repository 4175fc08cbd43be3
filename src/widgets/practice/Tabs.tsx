import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LanguageId } from '../../languages/index.ts';
import { wireCodeBlock } from '../editor/code-block.ts';
import { wireLanguageTabs } from '../shared/language-tabs.ts';
import { LanguagePanel, LanguageTabs } from '../shared/LanguageTabs.tsx';

interface Props<Offered> {
  offered: readonly Offered[];
  panel(language: Offered): ComponentChildren;
}

/**
 * A lesson's language tabs and code blocks, for code that is not known until the page opens.
 * They are drawn once, and the lessons' own scripts then take them over.
 */
export function Tabs<Offered extends LanguageId>({ offered, panel }: Props<Offered>): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelectorAll<HTMLElement>('language-tabs').forEach(wireLanguageTabs);
    root.current?.querySelectorAll<HTMLElement>('.sg-code-block').forEach(wireCodeBlock);
  }, []);
  return useMemo(
    () => (
      <div ref={root}>
        <LanguageTabs offered={offered}>
          {offered.map((language) => (
            <LanguagePanel language={language}>{panel(language)}</LanguagePanel>
          ))}
        </LanguageTabs>
      </div>
    ),
    [],
  );
}
