import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loaded } from '../../catalog/loaded.ts';
import { LANGUAGES, LISTING_LANGUAGES, type ListingLanguage } from '../../languages/index.ts';
import type { Story } from '../../story/story.ts';
import { JobStatus } from '../shared/JobStatus.tsx';
import { useJob } from '../shared/useJob.ts';
import { LANGUAGE_EVENT, languageAmong } from '../shared/language-choice.ts';
import type { PythonStory } from './python-story.ts';

/** Python is downloaded once, so asking one stepper for it asks every later one on the page. */
let askedOnThisPage = false;

interface Stepped {
  /** Missing while the TypeScript is stepped. While a new input is recorded, it is of the last one. */
  python?: PythonStory;
  /** The offer to download Python or its progress, while it is wanted and not yet ready. */
  pending?: ComponentChildren;
  /** The reader's language, or that of the link that they opened. */
  language: ListingLanguage;
}

/** The Python version of a story, once the reader wants it and it is ready. */
export function usePythonStory(story: Story, approach: string, linkedInPython: boolean): Stepped {
  const [language, setLanguage] = useState<ListingLanguage>(
    linkedInPython ? 'py' : languageAmong(LISTING_LANGUAGES),
  );
  const [asked, setAsked] = useState(askedOnThisPage || linkedInPython);
  const [made, setMade] = useState<PythonStory>();
  const job = useJob();
  const isReady = made?.story.args === story.args;
  const wanted = language === 'py' && asked;

  useEffect(() => {
    const follow = (): void => setLanguage(languageAmong(LISTING_LANGUAGES));
    addEventListener(LANGUAGE_EVENT, follow);
    return () => removeEventListener(LANGUAGE_EVENT, follow);
  }, []);

  useEffect(() => {
    if (!wanted || isReady) return;
    askedOnThisPage = true;
    job.start('Running the Python', async (signal, onWait) => {
      const { recordPython } = await loaded(import('./python-story.ts'));
      const recorded = await recordPython(story, approach, signal, onWait);
      if (!signal.aborted) setMade(recorded);
    });
    return job.reset;
  }, [wanted, story]);

  if (language !== 'py') return { language };
  if (isReady) return { language, python: made };
  if (asked) {
    const python = job.state.is === 'failed' ? undefined : made;
    return { language, python, pending: <JobStatus state={job.state} /> };
  }
  const pending = (
    <>
      <button type="button" class="sg-button small primary" onClick={() => setAsked(true)}>
        Step through the Python
      </button>
      This downloads Python once, about 6 MB.
    </>
  );
  return { language, pending };
}

/** Tells a reader of another language that the code on show is TypeScript. */
export function typeScriptNote(language: ListingLanguage): string | undefined {
  if (language === 'ts') return undefined;
  if (language === 'py') return 'The code below is the TypeScript version.';
  return `This page cannot run ${LANGUAGES[language].name}, so you are stepping through the TypeScript version of the same solution.`;
}
