import type { JSX } from 'preact';
import { saveFile } from '../shared/save-file.ts';
import type { Draft } from './draft.ts';

/** Where a draft is saved, and a way to keep it as a file. */
export function SaveNotice({ draft, fileName }: { draft: Draft; fileName: string }): JSX.Element {
  return (
    <div class="keeping sg-row sg-needs-script">
      {draft.cannotSave ? (
        <p class="sg-message bad" role="alert">
          This browser cannot save your draft: its storage is full or blocked. Download your code
          before you leave the page.
        </p>
      ) : (
        <p class="sg-muted">
          Edits are saved in this browser only. Safari deletes them if you do not visit for a week.
        </p>
      )}
      <button
        type="button"
        class="sg-button small"
        // Given a text type, a phone would add .txt to the name.
        onClick={() => saveFile(fileName, 'application/octet-stream', draft.text)}
      >
        Download code
      </button>
    </div>
  );
}
