// Shared links keep everything in the fragment, which no server sees:
//   #open=<widget id>&v=1&<the widget's fields>&end=1
// The closing field shows that the link was not cut short.
const LINK_VERSION = '1';

export type LinkFields = Record<string, string>;

export function linkFragment(widgetId: string, fields: LinkFields): string {
  const query = new URLSearchParams({ open: widgetId, v: LINK_VERSION, ...fields, end: '1' });
  return `#${query.toString().replaceAll('%2C', ',')}`;
}

export function linkTo(widgetId: string, fields: LinkFields): string {
  return location.origin + location.pathname + linkFragment(widgetId, fields);
}

/** Undefined for an ordinary fragment, such as a heading's. */
export function parseLink(
  fragment: string,
): { widgetId: string; fields: LinkFields } | 'damaged' | undefined {
  if (!fragment.startsWith('#open=')) return undefined;
  const { open, v, end, ...fields } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return v === LINK_VERSION && end === '1' ? { widgetId: open, fields } : 'damaged';
}

export function reportDamagedLink(): void {
  document.getElementById('link-notice')?.removeAttribute('hidden');
}
