import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeCut } from '../../trace/cut.ts';
import { CopyLink } from '../shared/CopyLink.tsx';
import { linkTo } from '../shared/link.ts';
import { Figure } from '../stepper/Figure.tsx';
import { Player } from '../stepper/Player.tsx';
import { longStride } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';
import type { Bookmark } from '../stepper/usePlayback.ts';
import { bookmarkFields } from './bookmark.ts';

/** A longer row would not fit in the address that a browser accepts. */
const LONGEST_LINKED_ROW = 50_000;

/** How the stepper opens. A new object opens it afresh. */
export interface Opening {
  start?: Bookmark;
}

interface Props {
  id: string;
  story: Story;
  html: readonly string[];
  /** Without one, the finished figure is shown. */
  opening?: Opening;
  onOpen(opening?: Opening): void;
}

function chosenLanguage(): string | undefined {
  return document
    .querySelector('[data-sync-key="language"] [aria-selected="true"]')
    ?.textContent.trim();
}

function LanguageNote(): JSX.Element | null {
  const [language, setLanguage] = useState(chosenLanguage);
  useEffect(() => {
    const observer = new MutationObserver(() => setLanguage(chosenLanguage()));
    const tabs = document.querySelector('[data-sync-key="language"]');
    if (tabs) observer.observe(tabs, { subtree: true, attributeFilter: ['aria-selected'] });
    return () => observer.disconnect();
  }, []);
  if (!language || language === 'TypeScript') return null;
  return (
    <span class="sg-muted language">The stepper runs the TypeScript, not the {language}.</span>
  );
}

/** A recorded run: its finished figure, or the stepper. */
export function Live({ id, story, html, opening, onOpen }: Props): JSX.Element {
  if (!opening) {
    const cut = !story.tree && describeCut(story.recording);
    return (
      <>
        <Figure
          story={story}
          onSelect={({ step }) => onOpen({ start: { step, stride: longStride(story) } })}
        />
        {cut && <p class="sg-muted">{cut}</p>}
      </>
    );
  }
  return (
    <Player
      key={opening}
      story={story}
      html={html}
      start={opening.start}
      note={<LanguageNote />}
      actions={(now) => (
        <>
          {story.row.length <= LONGEST_LINKED_ROW && (
            <CopyLink link={() => linkTo(id, bookmarkFields(story, now))} />
          )}
          <button type="button" class="sg-button small" onClick={() => onOpen()}>
            Close stepper
          </button>
        </>
      )}
    />
  );
}
