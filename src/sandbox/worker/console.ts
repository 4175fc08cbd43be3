const DEEPEST = 3;
const MOST_ITEMS = 100;

function list(items: Iterable<unknown>, showItem: (item: never) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(', ')}, …`;
    shown.push(showItem(item as never));
  }
  return shown.join(', ');
}

/** Unlike JSON, this keeps what solutions print most: Infinity, undefined, Maps, typed arrays. */
export function show(value: unknown, depth: number = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return `[function ${value.name}]`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return '…';
  const inner = (item: unknown): string => show(item, depth + 1);
  if (value instanceof Map) {
    return `Map {${list(value, (entry: unknown[]) => entry.map(inner).join(' => '))}}`;
  }
  if (Symbol.iterator in value && ('length' in value || 'size' in value)) {
    return `[${list(value as Iterable<unknown>, inner)}]`;
  }
  return `{${list(Object.entries(value), ([key, item]: unknown[]) => `${key}: ${inner(item)}`)}}`;
}

/** A console that writes to `print` until that returns false. Without `print` it is silent. */
export function readerConsole(print?: (text: string) => boolean): object {
  let hasRoom = print !== undefined;
  const log = (...values: unknown[]): void => {
    if (hasRoom && print) hasRoom = print(`${values.map((value) => show(value)).join(' ')}\n`);
  };
  const silent = Object.fromEntries(Object.keys(console).map((method) => [method, () => {}]));
  return { ...silent, log, info: log, debug: log, warn: log, error: log, dir: log, table: log };
}
