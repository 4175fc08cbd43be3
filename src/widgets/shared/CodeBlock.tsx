// The markup of a block of code. editor/code-block.ts gives it its behaviour.
import type { JSX } from 'preact';
import type { Problem } from '../../../solvers/core/problem.ts';
import { isScript, LANGUAGES, type LanguageId } from '../../languages/index.ts';

/** Code to change and have judged: in the page if its language runs there, or else by the command. */
interface Exercise {
  /** The editor's id, without the language. */
  id: string;
  problem: Problem;
  isStarter?: boolean;
  unaided?: boolean;
}

export interface CodeProps {
  /** The file's name, without its extension. */
  name: string;
  language: LanguageId;
  source: string;
  /** Trusted, highlighted HTML for each line. */
  html?: readonly string[];
  exercise?: Exercise;
  /** Only some lines of the file, which cannot run alone and so are not offered to copy. */
  isExcerpt?: boolean;
}

const BUTTON = {
  type: 'button',
  class: 'sg-button small sg-needs-script',
  'aria-live': 'polite',
} as const;

/** Each line knows its indent, so that it can wrap under its own start. */
function Lines({ source, html }: Pick<CodeProps, 'source' | 'html'>): JSX.Element {
  const lines = source.trimEnd().split('\n');
  return (
    <code>
      {lines.map((line, index) => {
        const indent = line.search(/\S/);
        const style = indent > 0 ? `--indent:${indent}` : undefined;
        const end = index < lines.length - 1 ? '\n' : '';
        if (!html) return <span style={style}>{line + end}</span>;
        return <span style={style} dangerouslySetInnerHTML={{ __html: html[index] + end }} />;
      })}
    </code>
  );
}

export function CodeBlock(props: CodeProps): JSX.Element {
  const { name, language, exercise, isExcerpt } = props;
  const file = `${name}.${language}`;
  const editor = isScript(language) ? exercise : undefined;
  return (
    <div
      id={editor && `${editor.id}-${language}`}
      class="sg-code-block not-content"
      data-game={editor?.problem.slug}
      data-starter={editor?.isStarter || undefined}
      data-unaided={editor?.unaided || undefined}
      data-language={editor && language}
      data-pagefind-ignore
    >
      {isExcerpt ? (
        <p class="sg-excerpt-note">Only part of {file}</p>
      ) : (
        <div class="sg-code-bar">
          <span>{file}</span>
          {editor && (
            <button {...BUTTON} data-edit>
              {editor.isStarter ? 'Start coding' : 'Edit and run'}
            </button>
          )}
          <button {...BUTTON} data-copy>
            Copy
          </button>
        </div>
      )}
      <pre class="sg-code">
        <Lines {...props} />
      </pre>
      {exercise && !editor && (
        <p class="sg-code-note">
          {LANGUAGES[language].name} runs on your own computer. Save this as {file},{' '}
          {exercise.isStarter ? 'write your solution in it' : 'change what you like'}, and run{' '}
          <code>{`stone-games judge ${exercise.problem.id.replace(/.*&.*/, '"$&"')} ${file}`}</code>{' '}
          To get the command, run <kbd>npm ci &amp;&amp; npm pack</kbd> in a copy of this site’s
          source code, then <kbd>npm install --global ./stone-games-*.tgz</kbd>.
        </p>
      )}
    </div>
  );
}
