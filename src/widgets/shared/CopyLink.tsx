import type { JSX } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';

interface Props {
  /** The link to what is on show now. It throws if there can be none, and says why. */
  link(): string;
}

/** Made again at every render and keystroke, so that it is never the link to an earlier state. */
function LinkField({ link }: Props): JSX.Element {
  const [, refresh] = useReducer<number, Event>((count) => count + 1, 0);
  useEffect(() => {
    addEventListener('input', refresh);
    return () => removeEventListener('input', refresh);
  }, []);
  try {
    return (
      <input
        class="sg-field"
        aria-label="Link to copy"
        autocomplete="off"
        readOnly
        value={link()}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    );
  } catch (error) {
    return <span role="alert">A link cannot be made. {(error as Error).message}</span>;
  }
}

/** Copies a link, or shows it to copy by hand where the clipboard is not allowed. */
export function CopyLink({ link }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<'copied' | 'failed'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
      setOutcome('copied');
      setTimeout(() => setOutcome((now) => (now === 'copied' ? undefined : now)), 2000);
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <>
      <button type="button" class="sg-button small" aria-live="polite" onClick={copy}>
        {outcome === 'copied' ? 'Copied' : 'Copy link'}
      </button>
      {outcome === 'failed' && <LinkField link={link} />}
    </>
  );
}
