import { type FunctionComponent, lazy } from 'react';

/** A component whose code loads when it is first shown. */
export const onDemand = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent>>,
  name: Name,
): FunctionComponent => lazy<FunctionComponent>(async () => ({ default: (await load())[name] }));
