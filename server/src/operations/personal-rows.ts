import type { Tables } from '../platform/database/tables';
import type { PersonalRows } from '../services/descriptions/domain';
import { tableDescriptions, tableNames } from './all-domains';

export type Holder = 'ofUser' | 'ofPublisher';

/** What the data download and account deletion both walk. */
export function personalRows(holder: Holder): (PersonalRows & { table: keyof Tables })[] {
  return tableNames.flatMap((table) =>
    [tableDescriptions[table][holder] ?? []].flat().map((rows) => ({ ...rows, table })),
  );
}
