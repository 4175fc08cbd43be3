import type { ComponentChildren, JSX } from 'preact';
import type { Setup, Terms } from '../../play/match.ts';
import { MatchView, type ViewOptions } from './MatchView.tsx';
import { Settings } from './Settings.tsx';
import { useMatch } from './useMatch.ts';

interface Props extends ViewOptions {
  id: string;
  terms: Terms;
  setup: Setup;
  examples: readonly (readonly number[])[];
  /** What to try on the first row. It may quote that row's numbers, so it goes when the row does. */
  children?: ComponentChildren;
  /** Astro passes children even when there are none. */
  hasTask: boolean;
}

export function Play(props: Props): JSX.Element {
  const { id, terms, setup, examples, children, hasTask, ...options } = props;
  const { match, setMatch, start } = useMatch(id, terms, setup);
  return (
    <div id={id} class="sg-frame sg-play not-content" data-pagefind-ignore>
      {hasTask && (
        <div class="task" hidden={match.row.join() !== setup.row.join()}>
          {children}
        </div>
      )}
      <MatchView widgetId={id} match={match} onChange={setMatch} {...options} />
      {!options.compact && <Settings match={match} examples={examples} onStart={start} />}
    </div>
  );
}
