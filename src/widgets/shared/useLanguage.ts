import { useLayoutEffect, useState } from 'preact/hooks';
import { LANGUAGE_EVENT, languageAmong, type CodeLanguage } from './language.ts';

/** Follows the reader's choice. The first render, which must match the build's, has the default. */
export function useLanguage<Offered extends CodeLanguage>(offered: readonly Offered[]): Offered {
  const [language, setLanguage] = useState(offered[0]);
  useLayoutEffect(() => {
    const follow = (): void => setLanguage(languageAmong(offered));
    follow();
    addEventListener(LANGUAGE_EVENT, follow);
    return () => removeEventListener(LANGUAGE_EVENT, follow);
  }, [offered.join()]);
  return language;
}
