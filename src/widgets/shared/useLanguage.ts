import { useLayoutEffect, useState } from 'preact/hooks';
import type { LanguageId } from '../../languages/index.ts';
import { LANGUAGE_EVENT, languageAmong } from './language-choice.ts';

/** Follows the reader's choice. The first render, which must match the build's, has the default. */
export function useLanguage<Offered extends LanguageId>(offered: readonly Offered[]): Offered {
  const [language, setLanguage] = useState(offered[0]);
  useLayoutEffect(() => {
    const follow = (): void => setLanguage(languageAmong(offered));
    follow();
    addEventListener(LANGUAGE_EVENT, follow);
    return () => removeEventListener(LANGUAGE_EVENT, follow);
  }, [offered.join()]);
  return language;
}
