import * as fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { deleteEveryCopy, readCopies } from '../../../src/widgets/editor/draft-store.ts';
import { Draft } from '../../../src/widgets/editor/draft.ts';
import { newStorage } from '../storage.ts';

const ID = 'practice-game-ts';
const ORIGINAL = 'starter';
const storedTexts = () => readCopies(ID).map(({ text }) => text);

const emptyStorage = () => void vi.stubGlobal('localStorage', newStorage());

/** A draft in a tab, which has session storage of its own. */
function openTab(session = newStorage()): Draft & { reload(): Draft } {
  vi.stubGlobal('sessionStorage', session);
  const draft = new Draft(ID, ORIGINAL);
  return new Proxy(Object.assign(draft, { reload: () => openTab(session) }), {
    get(_, name) {
      vi.stubGlobal('sessionStorage', session);
      const member = Reflect.get(draft, name);
      return typeof member === 'function' ? member.bind(draft) : member;
    },
  });
}

beforeEach(emptyStorage);

test('typing keeps one copy, and the original is not a draft', () => {
  const tab = openTab();
  for (const text of ['a', 'ab', '']) tab.edit(text);
  expect(storedTexts()).toEqual(['']);
  expect(openTab().text).toBe('');
  tab.edit(ORIGINAL);
  expect(storedTexts()).toEqual([]);
});

test('a tab that has only been read follows the one being typed in', () => {
  const [reading, typing] = [openTab(), openTab()];
  typing.edit('new');
  reading.sync();
  expect(reading.text).toBe('new');
  expect(storedTexts()).toEqual(['new']);
});

test('a tab that missed another’s write does not overwrite it', () => {
  openTab().edit('old');
  const [asleep, awake] = [openTab(), openTab()];
  awake.edit('awake');
  asleep.edit('asleep');
  expect(storedTexts().sort()).toEqual(['asleep', 'awake']);
});

test('clearing all code leaves no copy, and an open tab does not put its own back', () => {
  const tab = openTab();
  tab.edit('mine');
  tab.keepAccepted('accepted');
  deleteEveryCopy();
  tab.sync();
  expect([tab.wasCleared, storedTexts()]).toEqual([true, []]);
  expect(tab.reload()).toMatchObject({ text: ORIGINAL, wasCleared: false });
});

test('a tab saves its text again if the browser empties the storage', () => {
  deleteEveryCopy();
  const tab = openTab();
  tab.edit('mine');
  emptyStorage();
  tab.sync();
  expect(storedTexts()).toEqual(['mine']);
});

test('records that cannot be read are skipped and left in place', () => {
  const records = ['{"version":2,"text":"newer"}', '{"version":1,"te', 'null', '{"version":1}'];
  const key = (index: number) => `stone-games:draft:${ID}:${index}`;
  records.forEach((record, index) => localStorage.setItem(key(index), record));
  const tab = openTab();
  expect(tab.text).toBe(ORIGINAL);
  tab.edit('mine');
  tab.replaceWith(ORIGINAL);
  expect(records.map((_, index) => localStorage.getItem(key(index)))).toEqual(records);
});

test('keeping a link’s code sets the earlier draft aside', () => {
  const tab = openTab();
  tab.edit('mine');
  tab.openFromLink('theirs');
  tab.edit('theirs, edited');
  expect(openTab().text).toBe('mine');
  tab.adopt(tab.text);
  expect(openTab().text).toBe('theirs, edited');
  expect(tab.others.map(({ text }) => text)).toEqual(['mine']);
});

test('edits to a link come back with the link, and after a reload without it', () => {
  const tab = openTab();
  tab.edit('mine');
  tab.openFromLink('theirs');
  tab.edit('theirs, edited');
  expect(tab.reload()).toMatchObject({ text: 'theirs, edited', link: 'theirs' });
  tab.openFromLink('another');
  expect(tab.text).toBe('another');
  tab.openFromLink('theirs');
  expect(tab.text).toBe('theirs, edited');
  tab.replaceWith(tab.unedited);
  tab.openFromLink('theirs');
  expect([tab.text, ...tab.others.map(({ text }) => text)]).toEqual(['theirs', 'theirs, edited']);
  tab.openOwn();
  expect(tab.reload().text).toBe('mine');
});

test('resetting a link to the reader’s own draft leaves that draft', () => {
  const tab = openTab();
  tab.edit('mine');
  tab.openFromLink('mine');
  tab.edit('changed');
  tab.replaceWith(tab.unedited);
  expect(openTab().text).toBe('mine');
});

test.each(['typed it', 'only opened it', 'slept'])(
  'a reset leaves the draft of another tab that %s',
  (history) => {
    const author = openTab();
    author.edit('mine');
    const first = history === 'only opened it' ? openTab() : author;
    const second = openTab();
    second.replaceWith(ORIGINAL);
    if (history !== 'slept') first.sync();
    expect(first.reload().text).toBe('mine');
    expect(openTab().text).toBe('mine');
    expect(second.reload().text).toBe(ORIGINAL);
    expect(storedTexts()).toEqual(['mine']);
  },
);

test('in any order of events, what a tab typed last stays stored, as does what it reset', () => {
  const event = fc.tuple(
    fc.nat(2),
    fc.constantFrom('type', 'type', 'reset', 'link', 'back', 'keep'),
  );
  fc.assert(
    fc.property(fc.array(event, { maxLength: 30, size: 'max' }), (events) => {
      emptyStorage();
      const tabs = [openTab(), openTab(), openTab()];
      const typed = new Set<string>();
      events.forEach(([index, action], time) => {
        const tab = tabs[index];
        const before = tab.text;
        if (action === 'type') {
          tab.edit(`${index} at ${time}`);
          typed.add(tab.text);
        } else if (action === 'reset') tab.replaceWith(tab.unedited);
        else if (action === 'keep') tab.adopt(tab.text);
        else if (action === 'link') tab.openFromLink('shared');
        else tab.openOwn();
        for (const other of tabs) if (other !== tab) other.sync();
        // Tabs that answered each other's writes for ever would spin.
        const settled = JSON.stringify(localStorage);
        for (const each of tabs) each.sync();
        expect(JSON.stringify(localStorage)).toBe(settled);

        if (action !== 'type' && typed.has(before)) expect(storedTexts()).toContain(before);
        tabs.forEach(({ text }, owner) => {
          if (text.startsWith(`${owner} at`)) expect(storedTexts()).toContain(text);
        });
      });
    }),
    { seed: 6, numRuns: 300 },
  );
});
