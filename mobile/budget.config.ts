import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fails the build when the entry, which holds `Home`, and what it imports pass the budget. */
export function firstVisitBudget(maxBytes: number): Plugin {
  return {
    name: 'first-visit-budget',
    apply: 'build',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of loaded)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      const bytes = [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const verdict = `A first visit to Home loads ${bytes} bytes of gzipped JavaScript; the budget is ${maxBytes}.`;
      if (bytes > maxBytes) this.error(verdict);
      this.info(verdict);
    },
  };
}
