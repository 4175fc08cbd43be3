import type { JSX } from 'preact';
import type { Copy } from './draft-store.ts';

interface Props {
  copies: readonly Copy[];
  onRestore(copy: Copy): void;
  onDelete(copy: Copy): void;
}

/** Text kept beside the draft: from another tab, from before a reset, or typed into a link's code. */
export function OtherVersions({ copies, onRestore, onDelete }: Props): JSX.Element | null {
  if (copies.length === 0) return null;
  const fromTab = copies.some(({ aside }) => !aside);
  return (
    <details class="versions sg-needs-script">
      <summary>
        Other versions ({copies.length}){fromTab && ', with text from another tab'}
      </summary>
      {copies.map((copy) => {
        const when = new Date(copy.savedAt).toLocaleString();
        return (
          <div key={copy.key} role="group" aria-label={`Version of ${when}`}>
            <div class="sg-row">
              <span class="sg-muted">{when}</span>
              <button type="button" class="sg-button small" onClick={() => onRestore(copy)}>
                Restore
              </button>
              <button
                type="button"
                class="sg-button small"
                onClick={() => confirm('Delete this version for good?') && onDelete(copy)}
              >
                Delete
              </button>
            </div>
            <pre class="printed" tabindex={0}>
              {copy.text}
            </pre>
          </div>
        );
      })}
    </details>
  );
}
