import { type ComponentType, lazy } from 'react';
import { loadChunk } from '../lib/load-chunk';

export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await loadChunk(load))[name] }));
}
