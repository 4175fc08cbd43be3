import * as fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { readCopies } from '../../../src/widgets/editor/draft-store.ts';
import { Draft } from '../../../src/widgets/editor/draft.ts';

const ID = 'practice-game-ts';
const ORIGINAL = 'starter';
const openTab = () => new Draft(ID, ORIGINAL);
const storedTexts = () => readCopies(ID).map(({ text }) => text);

function emptyStorage() {
  const items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal('localStorage', items);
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
  tab.replaceWith(tab.text);
  expect(openTab().text).toBe('theirs, edited');
  expect(tab.others.map(({ text }) => text)).toEqual(['mine']);
});

test('in any order of events, what a tab typed last stays stored, as does what it reset', () => {
  const event = fc.tuple(fc.nat(2), fc.constantFrom('type', 'type', 'reset', 'link', 'back'));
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
        } else if (action === 'reset') tab.replaceWith(ORIGINAL);
        else if (action === 'link') tab.openFromLink('shared');
        else tab.openOwn();
        for (const other of tabs) if (other !== tab) other.sync();

        if (action !== 'type' && typed.has(before)) expect(storedTexts()).toContain(before);
        tabs.forEach(({ text }, owner) => {
          if (text.startsWith(`${owner} at`)) expect(storedTexts()).toContain(text);
        });
      });
    }),
    { seed: 6, numRuns: 300 },
  );
});
