import type { ParsedInput } from '@plaza/shared-api';
import type { StaffCaller } from '../../../platform/caller';
import type { Writer } from '../../../platform/database/database';
import { both } from '../../../platform/in-both-languages';
import { checkVersion, fieldRefusal, found, invalid } from '../../../platform/refusal';
import type { Site } from '../../../platform/site';
import { audit, difference, snapshot } from '../../audit/audit';
import {
  deleteSynonymRow,
  findSynonym,
  findSynonymOf,
  insertSynonym,
  type Synonym,
  type SynonymFields,
  updateSynonymRow,
} from './queries';
import { termKeyOf } from './terms';

const auditedFields = ['term', 'meanings'] as const;

async function checked(
  tx: Writer,
  { term, meanings }: SynonymFields,
  ownId?: number,
): Promise<SynonymFields> {
  const noWords = both('请输入文字或数字。', 'Enter letters or digits.');
  const keys = meanings.map(termKeyOf);
  if (!termKeyOf(term)) throw invalid('term', noWords);
  if (keys.includes('')) throw invalid('meanings', noWords);
  if (keys.includes(termKeyOf(term)))
    throw invalid(
      'meanings',
      both(
        '搜索词本身总会被搜索，请填写别的词。',
        'The term itself is always searched for. Enter other words.',
      ),
    );
  const twin = await findSynonymOf(tx, term);
  if (twin && twin.id !== ownId)
    throw fieldRefusal(
      'NAME_TAKEN',
      'term',
      both(
        `“${twin.term}”已有同义词，请编辑那一条。`,
        `“${twin.term}” already has a synonym. Edit that one.`,
      ),
    );
  return { term, meanings: meanings.filter((_, index) => keys.indexOf(keys[index] ?? '') === index) };
}

export function createSynonym(site: Site, caller: StaffCaller, input: SynonymFields): Promise<Synonym> {
  return site.database.write(async (tx) => {
    const synonym = await insertSynonym(tx, await checked(tx, input));
    const after = snapshot(synonym, auditedFields);
    await audit(tx, caller, { action: 'synonym.create', targetId: synonym.id, after });
    return synonym;
  });
}

export function updateSynonym(
  site: Site,
  caller: StaffCaller,
  { id, version, ...changes }: ParsedInput<'updateSynonym'>,
): Promise<Synonym> {
  return site.database.write(async (tx) => {
    const current = found(await findSynonym(tx, id));
    checkVersion(version, current.version);
    const synonym = await updateSynonymRow(tx, id, await checked(tx, { ...current, ...changes }, id));
    await audit(tx, caller, {
      action: 'synonym.update',
      targetId: id,
      ...difference(current, synonym, auditedFields),
    });
    return synonym;
  });
}

export function deleteSynonym(site: Site, caller: StaffCaller, id: number): Promise<Synonym> {
  return site.database.write(async (tx) => {
    const synonym = found(await deleteSynonymRow(tx, id));
    await audit(tx, caller, {
      action: 'synonym.delete',
      targetId: id,
      before: snapshot(synonym, auditedFields),
    });
    return synonym;
  });
}
