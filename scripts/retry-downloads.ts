// Lets whatever the site loads on first use be tried again once the network is back.
//
// Firefox, and older versions of other browsers, remember a module that failed to arrive, and fail
// every later import() that needs it without asking the network. A failed fetch() is forgotten. So
// each import() first fetches its files into the browser's cache, and starts only if all arrived.
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

/** Vite wraps every import() in this function, and gives it the files that the import needs. */
const HELPER = { id: '\0vite/preload-helper.js', declaration: 'export const __vitePreload =' };

const fetchBeforeImport: Plugin = {
  name: 'fetch-before-import',
  applyToEnvironment: ({ name }) => name === 'client',
  configEnvironment: () => ({
    // Vite lists no file for a module that imports nothing.
    build: {
      modulePreload: { resolveDependencies: (file, files) => (files.length > 0 ? files : [file]) },
    },
  }),
  transform(code, id) {
    if (id !== HELPER.id) return;
    if (!code.includes(HELPER.declaration)) this.error('Vite’s preload helper has changed.');
    return `import { fetchModules } from '/src/catalog/loaded.ts';
      ${code.replace(HELPER.declaration, 'const preloadAndImport =')};
      ${HELPER.declaration} (load, files = [], importer) =>
        fetchModules(files.filter((file) => file.endsWith('.js')).map((file) => assetsURL(file, importer)))
          .then(() => preloadAndImport(load, files, importer));`;
  },
};

export function retryDownloads(): AstroIntegration {
  return {
    name: 'retry-downloads',
    hooks: {
      'astro:config:setup'({ updateConfig, injectScript }) {
        updateConfig({ vite: { plugins: [fetchBeforeImport] } });
        injectScript(
          'page',
          `import { retryIslands } from '/src/widgets/retry.ts'; retryIslands();`,
        );
      },
    },
  };
}
