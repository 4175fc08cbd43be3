import type { JSX } from 'preact';
import type { Problem } from '../../../solvers/core/problem.ts';
import { LANGUAGE_NAMES, type CodeLanguage } from '../shared/language.ts';
import { starters } from '../shared/starters.ts';
import { Code, Tabs } from './Tabs.tsx';

/** What a game's accepted solution is marked under. Its editors' ids add their language. */
export function taskIdOf({ slug }: Problem): string {
  return `practice-${slug}`;
}

export function Editors({ problem, unaided }: { problem: Problem; unaided: boolean }): JSX.Element {
  const starter = starters(problem);

  function panel(language: CodeLanguage): JSX.Element {
    if (language !== 'cpp' && language !== 'java') {
      const editor = { id: `${taskIdOf(problem)}-${language}`, game: problem.slug, unaided };
      return <Code language={language} source={starter[language]} editor={editor} />;
    }
    return (
      <Code language={language} source={starter[language]}>
        <p class="sg-code-note">
          {LANGUAGE_NAMES[language]} runs on your own machine. Save this as solution.{language},
          write your solution in it, and run{' '}
          <code>{`stone-games judge "${problem.id}" solution.${language}`}</code> To get the
          command, run <kbd>npm ci &amp;&amp; npm pack</kbd> in a checkout of this site, then{' '}
          <kbd>npm install --global ./stone-games-*.tgz</kbd>.
        </p>
      </Code>
    );
  }

  return <Tabs offered={['ts', 'js', 'py', 'cpp', 'java']} panel={panel} />;
}
