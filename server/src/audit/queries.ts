import type { ParsedInput, Result } from '@plaza/shared-api';
import type { Insertable } from 'kysely';
import { allOf, anyOf, contains, equals, isIn } from '../platform/database/conditions';
import type { Reader, Writer } from '../platform/database/database';
import { readPage } from '../platform/database/paging';
import type { Tables } from '../platform/database/tables';

export async function insertAuditEntry(tx: Writer, entry: Insertable<Tables['auditLog']>): Promise<void> {
  await tx.insertInto('auditLog').values(entry).execute();
}

export function listAuditLog(
  db: Reader,
  input: ParsedInput<'listAuditLog'>,
): Promise<Result<'listAuditLog'>> {
  const { keyword, sort, order = 'desc' } = input;
  const matching = allOf(
    isIn('id', input.ids),
    equals('staffId', input.staffId),
    equals('action', input.action),
    equals('targetType', input.targetType),
    equals('targetId', input.targetId),
    keyword && anyOf(contains('action', keyword), contains('staffName', keyword)),
  );
  return readPage(
    db.selectFrom('auditLog').selectAll().where(matching),
    [
      [sort, order],
      ['id', order],
    ],
    input,
  );
}
