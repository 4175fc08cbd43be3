import { loaded } from '../../catalog/loaded.ts';
import { saveFile } from '../shared/save-file.ts';
import { exportProgress } from './export-file.ts';
import { forgetMarks } from './marks.ts';

const FORGET = 'Mark every checkpoint, puzzle and solution as not done? Your code is kept.';

/** The buttons of the front page's <Progress>. */
export function wirePanel(panel: HTMLElement): void {
  const picker = panel.querySelector('input') as HTMLInputElement;
  const status = panel.querySelector('[role=status]') as HTMLElement;

  function say(text: string, tone: 'good' | 'bad'): void {
    status.className = `sg-message ${tone}`;
    status.textContent = text;
  }

  function onPress(name: string, action: () => void): void {
    panel.querySelector(`[data-${name}]`)?.addEventListener('click', action);
  }

  onPress('export', () => {
    saveFile('stone-games-progress.json', 'application/json', exportProgress());
  });
  onPress('import', () => picker.click());
  onPress('forget', () => {
    if (!confirm(FORGET)) return;
    forgetMarks();
    say('Nothing is marked as done now. Your code is kept.', 'good');
  });

  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    // So that the same file can be chosen again.
    picker.value = '';
    if (!file) return;
    try {
      const { importProgress } = await loaded(import('./import-file.ts'));
      say(await importProgress(file), 'good');
    } catch (error) {
      say((error as Error).message, 'bad');
    }
  });
}
