// The form of docs/writing-a-lesson.md, checked on a page that is open at SCREEN with its folds shut.
import { expect, type Page } from '@playwright/test';

export const SCREEN = { width: 375, height: 740 };

/** These teach the method, and so come to the practice late. */
const LONG_LESSONS = ['stone-game-i/', 'stone-game-ii/', 'stone-game-iii/'];
const SOLUTIONS = '[id^=edit-], [id^=solver-], .sg-mistakes';

function screensDown(page: Page, selector: string) {
  return page
    .locator(selector)
    .first()
    .evaluate((part) => (part.getBoundingClientRect().top + scrollY) / innerHeight);
}

/** Runs in the page. The kinds of part, in the order in which the first of each comes. */
function orderOf(selectors: Record<string, string>) {
  const kinds = Object.keys(selectors);
  const parts = [...document.querySelectorAll(Object.values(selectors).join())];
  return [...new Set(parts.map((part) => kinds.find((kind) => part.matches(selectors[kind]))))];
}

async function expectShortForm(page: Page) {
  const screens = await page.evaluate(() => document.documentElement.scrollHeight / innerHeight);
  expect.soft(screens, 'screens in the whole page').toBeLessThanOrEqual(14);
  const order = await page.evaluate(orderOf, {
    answer: '.sg-answer',
    board: '[id^=play-]',
    practice: '.sg-practice',
    solution: SOLUTIONS,
  });
  expect.soft(order).toEqual(['board', 'answer', 'practice', 'solution']);
}

export async function expectLessonForm(page: Page, path: string) {
  expect.soft(await screensDown(page, '[id^=play-]'), 'screens to the board').toBeLessThan(0.7);
  expect.soft(await screensDown(page, '.sg-answer'), 'screens to the answer').toBeLessThan(2);
  await expect(page.locator('.sg-answer .sg-code').first()).toBeHidden();
  for (const part of [
    '.sg-hint',
    '.sg-checkpoint',
    '[id^=puzzles-]',
    '.sg-wrong-line',
    '.sg-bug',
  ]) {
    expect.soft(await page.locator(part).count(), part).toBeGreaterThan(0);
  }

  if (LONG_LESSONS.includes(path)) {
    const screens = await screensDown(page, '.sg-practice');
    expect.soft(screens, 'screens to the practice').toBeLessThan(16);
  } else {
    await expectShortForm(page);
  }

  await expect(page.locator('.sl-markdown-content h2').last()).toHaveText('Summary');
  const summary = '.sl-heading-wrapper:has(#summary)';
  await expect(page.locator(`${summary} + ul > li`)).toHaveCount(3);
  await expect(page.locator(`${summary} ~ p a`).first()).toBeVisible();
}
