const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'|^\s*#.*/gm;

interface Scope {
  name: string;
  isClass: boolean;
}

/** What a brace opens, going by the text before it. A function's body gives nothing. */
function scopeOpenedBy(heading: string): Scope | undefined {
  const opened = /\b(class|struct|namespace)\b\s*([\w:]*\w|)[^()=]*$/.exec(heading);
  return opened ? { name: opened[2], isClass: opened[1] !== 'namespace' } : undefined;
}

/** Each class or namespace that declares the function, by its full name. */
function declarers(source: string, method: string): Scope[] {
  const declaration = new RegExp(String.raw`[\w>][\s&*]+${method}\s*\(`);
  const open: (Scope | undefined)[] = [];
  const found = new Map<string, Scope>();
  for (const [text] of source.replace(NOT_CODE, ' ').matchAll(/[^{};]*[{};]/g)) {
    if (declaration.test(text) && open.every(Boolean)) {
      const name = open.flatMap((scope) => scope?.name || []).join('::');
      found.set(name, { name, isClass: open.at(-1)?.isClass ?? false });
    }
    if (text.endsWith('{')) open.push(scopeOpenedBy(text));
    if (text.endsWith('}')) open.pop();
  }
  return [...found.values()];
}

/** Tells call.cpp what to call: `Solution`, else the one class or free function that there is. */
export function entryOptions(source: string, method: string): string[] {
  const all = declarers(source, method);
  const classes = all.filter(({ isClass }) => isClass);
  const only = classes.length === 1 ? classes[0] : undefined;
  const owner = classes.find(({ name }) => /\bSolution$/.test(name)) ?? only;
  const isFree = classes.length === 0 && all.length === 1 && !/\bSolution\b/.test(source);
  if (isFree) return [`-DJUDGE_METHOD=${all[0].name}::${method}`];
  return [`-DJUDGE_CLASS=${owner?.name ?? 'Solution'}`, `-DJUDGE_METHOD=${method}`];
}
