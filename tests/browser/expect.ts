// Each time that an assertion finds no element, Playwright describes the whole page in case it has
// to report a failure. On a lesson that takes a fifth of a second, and happens on every poll.
// `waitFor` describes nothing, so these assertions wait with it first.
import { expect as base, type Locator } from '@playwright/test';

export const PATIENCE_MS = 20_000;

const NEEDS_ELEMENT = /^to(ContainText|Have(?!Count)|BeFocused|BeInViewport)/;

type Matchers = Record<string, (...args: unknown[]) => Promise<void>>;

function waitingFirst(locator: Locator, matchers: object) {
  function wait(state: 'attached' | 'visible', options: unknown) {
    const { timeout = PATIENCE_MS }: { timeout?: number } = Object(options);
    return locator.waitFor({ state, timeout });
  }
  return new Proxy(matchers as Matchers, {
    get(target, name: string) {
      if (name === 'toBeVisible') return (options: unknown) => wait('visible', options);
      if (!NEEDS_ELEMENT.test(name)) return target[name];
      return async (...args: unknown[]) => {
        // A list is compared with all the elements that there are, which may be none.
        if (!Array.isArray(args[0])) await wait('attached', args.at(-1));
        await target[name](...args);
      };
    },
  });
}

export const expect = new Proxy(base, {
  apply(_, __, [subject, message]) {
    const matchers = base(subject, message);
    return subject?.waitFor ? waitingFirst(subject, matchers) : matchers;
  },
});
