import type { JSX } from 'preact';
import type { Problem } from '../../../solvers/core/problem.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../languages/index.ts';
import { CodeBlock } from '../shared/CodeBlock.tsx';
import { Tabs } from './Tabs.tsx';

/** What a game's accepted solution is marked under. Its editors' ids add their language. */
export function taskIdOf({ slug }: Problem): string {
  return `practice-${slug}`;
}

export function Editors({ problem, unaided }: { problem: Problem; unaided: boolean }): JSX.Element {
  const exercise = { problem, id: taskIdOf(problem), isStarter: true, unaided };
  return (
    <Tabs
      offered={LANGUAGE_IDS}
      panel={(language) => (
        <CodeBlock
          name="solution"
          language={language}
          source={LANGUAGES[language].starter(problem)}
          exercise={exercise}
        />
      )}
    />
  );
}
