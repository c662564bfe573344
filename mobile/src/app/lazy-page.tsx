import { type ComponentType, lazy, type ReactElement, Suspense, useState } from 'react';
import { loadChunk } from '../lib/load-chunk';
import { Loading } from '../ui/States';

export type LazyPage = ComponentType & { preload?(): Promise<unknown> };

/** Once preloaded it draws at once, as the server needs, and as taking over the server's page does. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): LazyPage {
  let loaded: ComponentType | undefined;
  async function preload(): Promise<{ default: ComponentType }> {
    loaded ??= (await loadChunk(load))[name];
    return { default: loaded };
  }
  const Lazy = lazy(preload);
  function Page(): ReactElement {
    const [Loaded] = useState(() => loaded);
    return Loaded ? (
      <Loaded />
    ) : (
      <Suspense fallback={<Loading />}>
        <Lazy />
      </Suspense>
    );
  }
  return Object.assign(Page, { preload });
}
