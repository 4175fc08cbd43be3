import { loaded } from '../../catalog/loaded.ts';
import { deleteEveryCopy } from '../editor/draft-store.ts';
import { saveFile } from '../shared/save-file.ts';
import { exportProgress } from './export-file.ts';
import { forgetHomework } from './homework.ts';
import { forgetMarks } from './marks.ts';

/** The buttons of the front page's <Progress>. */
export function wirePanel(panel: HTMLElement): void {
  const picker = panel.querySelector('input') as HTMLInputElement;
  const status = panel.querySelector('[role=status]') as HTMLElement;
  const question = panel.querySelector('dialog') as HTMLDialogElement;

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
  onPress('start-over', () => question.showModal());
  onPress('clear-progress', () => {
    forgetMarks();
    say('Your progress is cleared. Your code is kept.', 'good');
  });
  onPress('clear-all', () => {
    deleteEveryCopy();
    forgetHomework();
    forgetMarks();
    say('Your progress and your code are cleared.', 'good');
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
