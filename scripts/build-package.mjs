// Compiles the library and the command into lib/.
// Plain JavaScript, because an install from git runs it under Node 20.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('lib', { recursive: true, force: true });
// Types are left to `npm run check`, so that a slip in one cannot block `npm ci`.
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.package.json', '--noCheck'], {
  stdio: 'inherit',
});
// The judge's harnesses in other languages.
for (const folder of ['src/cli', 'src/judge']) {
  cpSync(folder, `lib/${folder}`, {
    recursive: true,
    filter: (path) => !/(\.ts|__pycache__)$/.test(path),
  });
}
chmodSync('lib/src/cli/main.js', 0o755);
