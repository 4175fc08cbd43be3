import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup.mjs';
import { PATIENCE_MS } from './tests/browser/expect.ts';
import './tests/compile-cache.ts';

const port = Number(process.env.TEST_PORT ?? 4410);
const sites = [
  { name: 'root', base: '/', port },
  // Tests tagged @sub-path run a second time here.
  { name: 'sub-path', base: '/sub/', port: port + 1, grep: /@sub-path/ },
];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/serve-sites.ts',
  fullyParallel: true,
  // A test spends about a third of its time waiting, for a move, a time limit or the next poll.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: PATIENCE_MS },
  reporter: 'dot',
  // A process for each site is how Chrome runs on a desktop, and the headless shell must be asked.
  // With no graphics card, drawing in plain software is cheaper than emulating one.
  use: {
    launchOptions: { executablePath: findBrowser(), args: ['--site-per-process', '--disable-gpu'] },
  },
  projects: sites.map(({ name, base, port, grep }) => ({
    name,
    grep,
    use: { baseURL: `http://localhost:${port}${base}` },
  })),
});
