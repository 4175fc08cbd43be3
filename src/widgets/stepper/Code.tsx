import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  lines: readonly string[];
  html: readonly string[];
  /** Counted from 1. */
  current: number;
}

export function Code({ lines, html, current }: Props): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);

  // At every step, as a longer sentence takes room from this pane. scrollIntoView would move the page.
  useLayoutEffect(() => {
    const box = pane.current;
    const line = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !line) return;
    const above = line.offsetTop - box.scrollTop;
    const margin = box.clientHeight / 8;
    if (above < margin || above + line.offsetHeight + margin > box.clientHeight) {
      box.scrollTop = line.offsetTop + (line.offsetHeight - box.clientHeight) / 2;
    }
  });

  return (
    <div
      ref={pane}
      class="code sg-code"
      role="group"
      aria-label={`The code, at line ${current}`}
      tabIndex={0}
    >
      {lines.map((text, index) => (
        <div
          aria-current={index + 1 === current ? 'step' : undefined}
          style={{ '--indent': Math.max(0, text.search(/\S/)) }}
        >
          <code dangerouslySetInnerHTML={{ __html: html[index] }} />
        </div>
      ))}
    </div>
  );
}
