import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loaded } from '../../catalog/loaded.ts';
import type { Story } from '../../story/story.ts';
import { JobStatus } from '../shared/JobStatus.tsx';
import { useJob } from '../shared/useJob.ts';
import { LANGUAGE_NAMES, LISTING_LANGUAGES } from '../shared/language.ts';
import { useLanguage } from '../shared/useLanguage.ts';
import type { PythonStory } from './python-story.ts';

/** Python is downloaded once, so asking one stepper for it asks every later one on the page. */
let askedOnThisPage = false;

/** The Python run of a story, once the reader wants it and it is ready, and what to say until then. */
export function usePythonStory(
  story: Story,
  approach: string,
): { python?: PythonStory; note?: ComponentChildren } {
  const language = useLanguage(LISTING_LANGUAGES);
  const [asked, setAsked] = useState(askedOnThisPage);
  const [made, setMade] = useState<PythonStory>();
  const job = useJob();
  const wanted = language === 'py' && asked;
  const python = wanted && made?.story.args === story.args ? made : undefined;

  useEffect(() => {
    if (!wanted || python) return;
    job.start('Recording the Python', async (signal, onWait) => {
      const { recordPython } = await loaded(import('./python-story.ts'));
      const run = await recordPython(story, approach, signal, onWait);
      if (!signal.aborted) setMade(run);
    });
    return job.stop;
  }, [wanted, story]);

  function ask(): void {
    askedOnThisPage = true;
    setAsked(true);
  }

  if (python || language === 'ts') return { python };
  if (wanted) return { note: <JobStatus state={job.state} /> };
  if (language !== 'py') {
    return { note: `This is the TypeScript: a browser cannot run ${LANGUAGE_NAMES[language]}.` };
  }
  return {
    note: (
      <>
        <button type="button" class="sg-button small primary" onClick={ask}>
          Step through the Python
        </button>
        It downloads Python, about 6 MB. Until then, this is the TypeScript.
      </>
    ),
  };
}
