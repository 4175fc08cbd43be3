// The markup of one piece of code in several languages. language-tabs.ts gives it its behaviour.
import { h, type ComponentChildren, type JSX } from 'preact';
import { LANGUAGES, type LanguageId } from '../../languages/index.ts';

interface TabsProps {
  offered: readonly LanguageId[];
  /** A `LanguagePanel` for each. */
  children?: ComponentChildren;
}

export function LanguageTabs({ offered, children }: TabsProps): JSX.Element {
  return h(
    'language-tabs',
    { 'data-offered': offered.join(' '), 'data-shown': offered[0] },
    <div
      class="not-content sg-needs-script"
      role="tablist"
      aria-label="Language"
      data-pagefind-ignore
    >
      {offered.map((language) => (
        <button type="button" role="tab" data-for={language}>
          {LANGUAGES[language].name}
        </button>
      ))}
    </div>,
    children,
  );
}

interface PanelProps {
  language: LanguageId;
  children?: ComponentChildren;
}

export function LanguagePanel({ language, children }: PanelProps): JSX.Element {
  return (
    <div role="tabpanel" aria-label={LANGUAGES[language].name} data-for={language}>
      {children}
    </div>
  );
}
