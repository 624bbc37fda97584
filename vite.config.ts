import optimizeLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { getChunkName } from './scripts/chunk-groups.ts';
import { LANGUAGES } from './src-main/shared/language.ts';

const fromRoot = (path: string): string => `${import.meta.dirname}/${path}`;

export default defineConfig({
  root: 'src-renderer',
  // React Aria comes with its own messages in over thirty languages.
  plugins: [react(), optimizeLocales.vite({ locales: [...LANGUAGES] })],
  builder: {},
  build: { license: { fileName: 'THIRD-PARTY-NOTICES.md' } },
  environments: {
    client: {
      // The content security policy allows no `data:` fonts, so nothing is inlined.
      build: {
        outDir: fromRoot('dist/renderer'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        cssCodeSplit: false,
        // The renderer is loaded from the local disk.
        chunkSizeWarningLimit: 2000,
        // The browser parses a few scripts side by side, but each one more costs a request.
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: 'messages', test: /src-main[\\/]locales/ },
                { name: 'react', test: /node_modules[\\/]react-dom/ },
                { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
                { name: 'start', tags: ['$initial'] },
              ],
            },
          },
        },
      },
    },
    ssr: {
      resolve: { noExternal: true, external: ['electron', 'better-sqlite3', 'piscina'] },
      build: {
        outDir: fromRoot('dist/main'),
        emptyOutDir: true,
        copyPublicDir: false,
        target: 'node24',
        rolldownOptions: {
          input: {
            cli: fromRoot('src-main/entrypoints/cli/main.ts'),
            electron: fromRoot('src-main/entrypoints/electron/main.ts'),
            writer: fromRoot('src-main/entrypoints/core/writer.ts'),
            reader: fromRoot('src-main/entrypoints/core/reader.ts'),
            worker: fromRoot('src-main/entrypoints/worker.ts'),
          },
          // The optional native parts of ssh2, which loads them in a `try` block.
          external: ['cpu-features', /sshcrypto\.node$/],
          makeAbsoluteExternalsRelative: false,
          // Required by `includeDependenciesRecursively: false`.
          preserveEntrySignatures: 'allow-extension',
          output: {
            chunkFileNames: '[name]-[hash].js',
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [{ name: getChunkName, debugName: 'startup' }],
            },
          },
        },
      },
    },
  },
});
