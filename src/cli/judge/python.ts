import { InputError } from '../../../solvers/input/check.ts';
import { harnessPath, type Language } from './language.ts';

export const python: Language = {
  name: 'Python',
  pace: 'python',
  async build({ source, name, standalone }, workspace) {
    // A version manager's shim would add its own start-up to every run.
    const whereIs = ['python3', '-c', 'import sys; print(sys.executable)'];
    const { code, stdout, stderr } = await workspace.start(whereIs).exited;
    if (code !== 0) throw new InputError(`python3 does not start: ${stderr.trim()}`);
    const path = workspace.write('solution.py', source);
    const imports = standalone ? 'standalone' : 'leetcode';
    return {
      command: [stdout.trim(), '-B', '-u', '-Xutf8', harnessPath('main.py'), path, name, imports],
    };
  },
};
