/** A stand-in for `localStorage`, whose own keys are its items. */
export function newStorage() {
  const items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items;
}
