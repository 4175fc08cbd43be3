import { expect, test } from 'vitest';
import { linkFragment, parseLink } from '../../src/widgets/shared/link.ts';

const fields = { row: '1,2', code: 'a &end=1 ? b : c #d' };
const link = linkFragment('editor', fields);

test.each(['', '&authuser=0', '?utm_source=mail&utm_id=1', '&v=2&code=x&state=y', '#_=_'])(
  'a link opens as it was made with "%s" added',
  (added) => {
    expect(parseLink(link + added)).toEqual({ widgetId: 'editor', fields });
  },
);

test('a link that is cut short anywhere is damaged, whatever is added to it', () => {
  for (let length = '#open='.length; length < link.length; length++) {
    expect(parseLink(`${link.slice(0, length)}&authuser=0`)).toBe('damaged');
  }
});
