import type { ManagedUser } from '../../accounts/users/views';
import { type AppFilter, readAllApps } from '../../catalogue/apps/queries';
import type { AppRow } from '../../catalogue/apps/shapes';
import type { PublisherRow } from '../../catalogue/publishers/queries';
import { ratingAverageOf } from '../../catalogue/rating-queries';
import type { Reader } from '../../platform/database/database';
import { type Cell, joinList } from '../../platform/sheets/cells';
import type { Batches } from '../../platform/sheets/write-sheet';
import type { AuditRow } from '../audit-log/queries';
import { writeLink } from '../imports/cell-values';
import { type SheetColumn, sheetColumns } from '../imports/columns';

type Columns<Row> = Record<string, (row: Row) => Cell>;

function pick<Row extends Record<Name, Cell>, Name extends string>(...names: Name[]): Columns<Row> {
  return Object.fromEntries(names.map((name) => [name, (row: Row) => row[name]]));
}

export async function* tabulate<Source, Row = Source>(
  columns: Columns<Row>,
  batches: AsyncIterable<Source[]>,
  toRow: (source: Source) => Row,
): Batches {
  yield [Object.keys(columns)];
  for await (const batch of batches)
    yield batch.map(toRow).map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
}

type ExportedApp = AppRow & { parentName: string | null };

function cellOf(app: ExportedApp, column: SheetColumn): Cell {
  if (column === 'category') return app.parentName ?? app.categoryName;
  if (column === 'subcategory') return app.parentName && app.categoryName;
  if (column === 'publisher') return app.publisherName;
  if (column === 'links') return joinList(app.links.map(writeLink));
  if (column === 'version') return app.latestVersion;
  // As text, because a spreadsheet's own dates have no time zone.
  if (column === 'releasedAt') return app.latestReleaseId && app.lastReleasedAt.toISOString();
  const value = app[column];
  return Array.isArray(value) ? joinList(value) : value;
}

const appColumns: Columns<ExportedApp> = Object.fromEntries(
  sheetColumns.map(({ column }) => [column, (app) => cellOf(app, column)]),
);

export function tabulateApps(db: Reader, filter: AppFilter): Batches {
  return tabulate(appColumns, readAllApps(db, filter), (app) => app);
}

export const publisherColumns: Columns<PublisherRow> = {
  ...pick(
    'id',
    'name',
    'status',
    'type',
    'ownerId',
    'summary',
    'website',
    'appLink',
    'followerCount',
    'ratingCount',
  ),
  ratingAverage: ratingAverageOf,
  ...pick('createdAt'),
};

export const userColumns: Columns<ManagedUser> = pick(
  'id',
  'nickname',
  'contact',
  'status',
  'suspensionReason',
  'suspendedUntil',
  'publisherId',
  'createdAt',
);

export const auditColumns: Columns<AuditRow> = {
  ...pick('id', 'createdAt', 'staffName', 'action', 'targetType', 'targetId'),
  before: ({ before }) => before && JSON.stringify(before),
  after: ({ after }) => after && JSON.stringify(after),
};
