// The behaviour of src/lesson/tags/LanguageTabs.astro. Its styles show what `data-shown` names.
import type { LanguageId } from '../../languages/index.ts';
import { chooseLanguage, LANGUAGE_EVENT, languageAmong } from './language-choice.ts';

function tabsOf(group: HTMLElement): HTMLElement[] {
  return [...group.querySelectorAll<HTMLElement>(':scope > [role=tablist] > [role=tab]')];
}

function languageOf(tabOrPanel: HTMLElement): LanguageId {
  return tabOrPanel.dataset.for as LanguageId;
}

function show(group: HTMLElement, language: LanguageId): void {
  group.dataset.shown = language;
  for (const tab of tabsOf(group)) {
    const isShown = languageOf(tab) === language;
    tab.setAttribute('aria-selected', String(isShown));
    tab.tabIndex = isShown ? 0 : -1;
  }
}

/** Turns to the tab that holds `element`, if one does. The reader's choice stays as it is. */
export function showTabOf(element: HTMLElement): void {
  const panel = element.closest<HTMLElement>('language-tabs > [role=tabpanel]');
  if (panel?.parentElement) show(panel.parentElement, languageOf(panel));
}

export function wireLanguageTabs(group: HTMLElement): void {
  const tabs = tabsOf(group);
  const offered = tabs.map(languageOf);

  function choose(tab: HTMLElement): void {
    const { top } = tab.getBoundingClientRect();
    chooseLanguage(languageOf(tab), offered);
    tab.focus({ preventScroll: true });
    // The code further up the page has changed height too.
    scrollBy({ top: tab.getBoundingClientRect().top - top, behavior: 'instant' });
  }

  tabs.forEach((tab, at) => {
    tab.addEventListener('click', () => choose(tab));
    tab.addEventListener('keydown', (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(tabs[(to + tabs.length) % tabs.length]);
    });
  });
  addEventListener(LANGUAGE_EVENT, () => show(group, languageAmong(offered)));
  show(group, group.dataset.shown as LanguageId);
}
