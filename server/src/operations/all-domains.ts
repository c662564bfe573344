import { accounts } from '../accounts/area';
import { catalogue } from '../catalogue/area';
import { searchIndexes } from '../catalogue/page-queries';
import { community } from '../community/area';
import { moderation } from '../moderation/area';
import type { Tables } from '../platform/database/tables';
import { services } from '../services/area';
import type { TableDescription } from '../services/descriptions/domain';
import { combine } from '../services/descriptions/domain';
import { fileDomain } from '../services/files/description';
import { compactIndexes, resumeReindexing } from '../services/search/reindexing';
import { dashboardDomain } from './dashboard/description';
import { importDomain } from './imports/description';
import { upkeepDomain } from './upkeep/description';

// Files come last, because anything may show an image.
const all = combine(
  services,
  accounts,
  catalogue,
  community,
  moderation,
  dashboardDomain,
  importDomain,
  upkeepDomain,
  fileDomain,
  {
    tables: {},
    jobs: [
      { each: 'second', run: (site) => resumeReindexing(site, searchIndexes) },
      { each: 'day', run: (site) => compactIndexes(site, searchIndexes) },
    ],
  },
);

/** Each comes after those that it refers to. The type makes a table that no domain describes a compile error. */
export const tableDescriptions: Record<keyof Tables, TableDescription> = all.tables;
export const tableNames = Object.keys(tableDescriptions) as (keyof Tables)[];

export const jobs = all.jobs;
