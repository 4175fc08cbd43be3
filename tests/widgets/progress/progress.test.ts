import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tasksIn } from '../../../src/lesson/page-tasks.ts';
import { readCopies } from '../../../src/widgets/editor/draft-store.ts';
import { Draft } from '../../../src/widgets/editor/draft.ts';
import { recordAccepted } from '../../../src/widgets/progress/accepted.ts';
import { exportProgress } from '../../../src/widgets/progress/export-file.ts';
import { importProgress } from '../../../src/widgets/progress/import-file.ts';
import { forgetMarks, markDone, readMarks } from '../../../src/widgets/progress/marks.ts';
import { nextTask } from '../../../src/widgets/progress/tasks.ts';
import { newStorage } from '../storage.ts';

// Readers have files like this one. Never change it.
const FIXTURE = readFileSync('tests/widgets/progress/version-1.json', 'utf8');
const EDITOR = 'practice-stone-game-iii-js';
const load = (text) => importProgress(new Blob([text]));
const marked = () => [...readMarks().keys()];
const newDraft = (id = EDITOR) => new Draft(id, 'starter');

beforeEach(() => {
  vi.stubGlobal('localStorage', newStorage());
  vi.stubGlobal('sessionStorage', newStorage());
  vi.stubGlobal('dispatchEvent', () => true);
  forgetMarks();
});

describe('the progress file', () => {
  test('version 1 opens whole, is exported as it was, and adds nothing a second time', async () => {
    expect(await load(`\ufeff${FIXTURE}`)).toBe('Added 3 finished exercises and 3 drafts.');
    expect(localStorage['stone-games:done:v1:practice-stone-game-iii']).toBe('1798700002000');
    expect(newDraft().text).toBe('// my own draft\n');
    expect(JSON.parse(exportProgress())).toEqual(JSON.parse(FIXTURE));

    const before = { ...localStorage };
    expect(await load(FIXTURE)).toBe('Everything in that file was already here.');
    expect({ ...localStorage }).toEqual(before);
  });

  test('its ids are still those of the lesson', () => {
    const body = readFileSync('content/stone-game-iii.mdx', 'utf8');
    const tasks = tasksIn('stone-game-iii', body, 'stone-game-iii');
    for (const { id } of JSON.parse(FIXTURE).done) expect(tasks).toContain(id);
  });

  test('changes nothing that is already here, even with a newer draft', async () => {
    vi.spyOn(Date, 'now').mockReturnValueOnce(1).mockReturnValueOnce(2);
    newDraft().edit('mine');
    markDone('practice-stone-game-iii');
    const before = { ...localStorage };
    expect(await load(FIXTURE)).toContain('under “Other versions”');
    expect({ ...localStorage }).toMatchObject(before);

    vi.stubGlobal('sessionStorage', newStorage());
    expect(newDraft().text).toBe('mine');
    expect(newDraft().others.map(({ text }) => text)).toContain('// my own draft\n');
    expect(await load(FIXTURE)).toContain('already here');
  });

  test('opens its draft in a tab whose editor was typed in and then reset', async () => {
    const open = newDraft();
    open.edit('a first try');
    open.replaceWith('starter');
    await load(FIXTURE);
    expect(newDraft().text).toBe('// my own draft\n');
    open.sync();
    expect(open.text).toBe('// my own draft\n');
  });

  test.each([
    ['', 'empty'],
    ['PK\u0003\u0004', 'not a progress file'],
    ['null', 'not a progress file'],
    ['{"version":1}', 'not a progress file'],
    [FIXTURE.slice(0, 300), 'cut short'],
    [FIXTURE.replace('"version": 1', '"version": 2'), 'newer version'],
    [FIXTURE.replace('"# edited\\n"', '7'), 'damaged at drafts[2].text'],
    [new Uint8Array(20e6 + 1), 'at most 20 MB'],
  ])('refuses a bad file whole, naming the cause (%#)', async (text, cause) => {
    await expect(load(text)).rejects.toThrow(cause);
    expect({ ...localStorage }).toEqual({});
  });

  test('says what full storage refused, and adds it once there is room', async () => {
    const full = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem');
    full.mockImplementation(() => {
      throw new Error('full');
    });
    await expect(load(FIXTURE)).rejects.toThrow(/full or blocked.*6 items could not be saved/);
    markDone('practice-nim');
    expect(exportProgress()).toContain('practice-nim');
    full.mockRestore();
    expect(await load(FIXTURE)).toBe('Added 3 finished exercises and 3 drafts.');
  });
});

describe('an accepted solution', () => {
  const listing = readFileSync('solvers/games/stone-game-iii/listings/table.ts', 'utf8');

  test('is marked, and outlives whatever is typed over it', () => {
    const draft = newDraft();
    draft.edit('mine');
    expect(recordAccepted(draft, 'mine', [listing])).toBeUndefined();
    recordAccepted(draft, 'mine', [listing]);
    expect(marked()).toEqual(['practice-stone-game-iii']);
    draft.edit('broken');
    draft.replaceWith('mine');
    draft.edit('broken again');
    expect(readCopies(EDITOR).filter(({ accepted }) => accepted)).toMatchObject([{ text: 'mine' }]);
  });

  test('does not count if it is a listing, in a listing’s editor, or a link’s code', () => {
    const pasted = `// mine\n${listing.replace('export ', '').replaceAll('  ', '\t')}`;
    expect(recordAccepted(newDraft(), pasted, [listing])).toContain('does not count');
    recordAccepted(newDraft('edit-stone-game-iii-table-ts'), 'changed', [listing]);
    const linked = newDraft();
    linked.openFromLink('theirs');
    expect(recordAccepted(linked, 'theirs', [])).toContain('from a link');
    expect(marked()).toEqual([]);
  });

  test('counts if it is a fixed bug, or too short to be written another way', () => {
    recordAccepted(newDraft('bug-stone-game-iii-greedy-ts'), listing, [listing]);
    const short = 'const canWinNim = (n) => n % 4 !== 0;';
    recordAccepted(newDraft('practice-nim-game-js'), short, [short]);
    expect(marked()).toEqual(['bug-stone-game-iii-greedy', 'practice-nim-game']);
  });
});

describe('a checkpoint’s id', () => {
  const checkpoint = (answer, words = 'Who wins?', more = '') =>
    `<Checkpoint answer={${answer}}${more}>\n  ${words}\n  <Choice value={true}>${words}</Choice>\n` +
    `  <Choice value={false}>No</Choice>\n</Checkpoint>\n\n`;

  test('survives a rewording and a new neighbour, and belongs to no other question', () => {
    const [id] = tasksIn('page', checkpoint('a.wins'));
    const [added, reworded] = tasksIn('page', checkpoint('b.wins') + checkpoint('a.wins', 'Well?'));
    expect(reworded).toBe(id);
    expect(added).not.toBe(id);
    expect(tasksIn('other', checkpoint('a.wins'))).not.toEqual([id]);
    expect(tasksIn('page', checkpoint('renamed.wins', '?', ` id="${id.slice(-8)}"`))).toEqual([id]);
  });

  test('is never shared', () => {
    const twins = checkpoint('true') + checkpoint('true', 'And now?');
    expect(() => tasksIn('page', twins)).toThrow('Give a <Checkpoint> an id');
  });
});

test('the next task follows the last one done, and comes back for those passed over', () => {
  const lessons = [
    { title: 'A', href: '/a/', tasks: ['checkpoint-a', 'puzzles-a:1', 'practice-a'] },
    { title: 'B', href: '/b/', tasks: ['checkpoint-b'] },
  ];
  const after = (...ids) => nextTask(lessons, new Map(ids.map((id, at) => [id, at])));
  expect(after()).toEqual({ label: 'A', href: '/a/' });
  expect(after('checkpoint-a')).toEqual({ label: 'A, a puzzle', href: '/a/#puzzles-a' });
  expect(after('practice-a')).toEqual({ label: 'B', href: '/b/' });
  expect(after('practice-a', 'checkpoint-b').href).toBe('/a/#checkpoint-a');
  expect(after(...lessons.flatMap(({ tasks }) => tasks))).toBeUndefined();
});
