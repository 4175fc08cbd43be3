import type { JSX } from 'preact';

/** Text in which code is between backticks. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

export function Paragraphs({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p>
          <Words text={text} />
        </p>
      ))}
    </>
  );
}
