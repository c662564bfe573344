import type { Fault } from '@plaza/shared-api';
import type { App } from '../../../catalogue/apps/shapes';
import type { Writer } from '../../../platform/database/database';
import type { Site } from '../../../platform/site';

export interface Outcome {
  isChanged?: boolean;
  fault?: Fault;
}

/** Writes what a visit found. It gets the app as it is now, which may have been edited during the fetch. */
export type Settle = (tx: Writer, app: App) => Promise<Outcome>;

/** Fetches what one app needs, outside any transaction. A `FetchFault` that it throws is the app's outcome. */
export type Visit = (app: App) => Promise<Settle>;

/** How a chore visits the apps of one batch. */
export type Visitor = (site: Site) => Visit;
