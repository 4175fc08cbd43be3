import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Copies a link, or shows it to copy by hand where the clipboard is not allowed. */
export function CopyLink({ link }: { link(): string }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState('');

  async function copy(): Promise<void> {
    const address = link();
    try {
      await navigator.clipboard.writeText(address);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      setUncopied(address);
    }
  }

  return (
    <>
      <button type="button" class="sg-button small" aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy link'}
      </button>
      {uncopied && (
        <input
          class="sg-field"
          aria-label="Link to copy"
          readOnly
          value={uncopied}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
