// Readies a checkout: dependencies, a Node that Astro accepts and, with --browser, Chromium.
// Plain JavaScript, because it starts under whatever Node the machine has.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const OLDEST_NODE = '22.23.4';
const OWN_NODE_PREFIX = resolve('.tools/node');
const OWN_NODE = join(OWN_NODE_PREFIX, 'bin/node');
/** Where .ci/run puts it on a system that has no package for it. */
const OWN_GECKODRIVER = resolve('.tools/geckodriver/bin/geckodriver');

/** @type {(...names: string[]) => string | undefined} */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** @type {() => string | undefined} */
export function findBrowser() {
  return (
    process.env.CHROMIUM_PATH ||
    // The headless shell opens a page in half the time.
    findOnPath(
      'chromium-headless-shell',
      'chromium',
      'google-chrome',
      'google-chrome-stable',
      'chromium-browser',
    )
  );
}

/** @type {() => string | undefined} */
export function findFirefox() {
  return findOnPath('firefox-esr', 'firefox');
}

/** @type {() => string | undefined} */
export function findGeckodriver() {
  return findOnPath('geckodriver') ?? (existsSync(OWN_GECKODRIVER) ? OWN_GECKODRIVER : undefined);
}

/** @type {(message: string) => never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(command: string) => void} */
function run(command) {
  console.error(`Setting up: ${command}`);
  // Progress goes to standard error, which keeps `npm run -s solve -- --json` parseable.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`Set-up stopped because "${command}" failed.`);
}

/** @type {() => void} */
function setUpProject() {
  const tooOld = process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0;
  if (tooOld && !existsSync(OWN_NODE)) {
    if (!findOnPath('micromamba')) {
      stop(
        `The site needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}. ` +
          'Install Node 24 from https://nodejs.org and run the command again.',
      );
    }
    run(`micromamba create -y -q -p "${OWN_NODE_PREFIX}" -c conda-forge nodejs=24`);
  }
  const useOwnNode = tooOld || process.execPath === OWN_NODE;
  // npm leaves out native packages that the running Node is too old for.
  if (useOwnNode) process.env.PATH = join(OWN_NODE_PREFIX, 'bin') + delimiter + process.env.PATH;

  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const needed = Object.keys({ ...dependencies, ...devDependencies });
  if (!needed.every((name) => existsSync(`node_modules/${name}`))) run('npm ci --include=dev');

  // npm scripts look in node_modules/.bin first, so this link gives all of them the new Node.
  if (useOwnNode && !existsSync('node_modules/.bin/node')) {
    rmSync('node_modules/.bin/node', { force: true });
    symlinkSync(OWN_NODE, 'node_modules/.bin/node');
  }
}

/** @type {() => void} */
function setUpBrowser() {
  if (findBrowser()) return;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    run(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell',
    );
  } else {
    run('npx playwright install chromium');
  }
}

if (process.argv[1]?.endsWith('setup.mjs')) {
  setUpProject();
  if (process.argv.includes('--browser')) setUpBrowser();
}
