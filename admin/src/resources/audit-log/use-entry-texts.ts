import { type Pair, platformNames, pricingNames, reasonIn, textIn } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { isMoment } from '../../forms/moments';
import type { Group } from '../../i18n/dictionary';
import { formatTime } from '../../i18n/format';
import { useLanguage, useText } from '../../i18n/use-text';
import { useCategoryNames } from '../../providers/categories';
import { editCountOf } from '../../providers/changed-fields';
import type { RecordOf } from '../../providers/resource-table';
import { NOTHING } from '../../ui/text';
import { linkLabel, type MoreLink } from '../apps/AppFacts';
import { shelfTitle, shelvesQuery } from '../shelves/shelves';

export type Entry = RecordOf<'audit-log'>;

interface Change {
  label: string;
  before: string | null;
  after: string | null;
  /** In one line. */
  summary: string;
}

interface EntryTexts {
  deed: string;
  kind: string;
  /** Absent for the only thing of its kind. */
  name: string | undefined;
  changes: Change[];
}

/** The groups of texts that name a field's values. */
const valueGroups: Record<string, Group[]> = {
  action: ['wordAction'],
  audience: ['audience'],
  channel: ['field'],
  chore: ['chore'],
  fields: ['field'],
  kind: ['publisherApplicationKind', 'caseKind'],
  moderation: ['status'],
  outcome: ['status'],
  priority: ['priority'],
  role: ['role'],
  status: ['status'],
  type: ['messageType', 'publisherType'],
};
const valueNames: Record<string, Record<string, Pair>> = { platforms: platformNames, pricing: pricingNames };
const fieldAliases: Record<string, string> = {
  until: 'suspendedUntil',
  movedTo: 'intoId',
  ids: 'displayOrder',
};
const NAME_FIELDS = ['title', 'name', 'username', 'word', 'version'];

/** An entry in the reader's language and time zone. */
export function useEntryTexts(entry: Entry): EntryTexts {
  const { action, targetType, targetId, targetName, before, after } = entry;
  const t = useText();
  const translate = useTranslate();
  const language = useLanguage();
  const categories = useCategoryNames();
  const { data: shelves } = useQuery({ ...shelvesQuery, enabled: targetType === 'shelf' });

  // The last group that knows a name wins. The log is open-ended, so an unknown one stays as it was written.
  const named = (groups: Group[], name: string): string =>
    groups.reduce((otherwise, group) => translate(`${group}.${name}`, { _: otherwise }), name);

  function describeId(field: string, id: number): string {
    const isCategory = field === 'categoryId' || targetType === 'category';
    return (isCategory && categories.nameOf(id)) || `#${id}`;
  }

  function describeText(field: string, text: string): string {
    if (field === 'reason' || field === 'reviewNote') return reasonIn(language, text);
    const shelf = targetType === 'shelf' && shelves?.find(({ id }) => id === text);
    if (shelf) return shelfTitle(shelf, language);
    const names = valueNames[field]?.[text];
    if (names) return textIn(language, names);
    const groups = valueGroups[field];
    if (groups) return named(groups, text);
    return isMoment(text) ? formatTime(text, language) : text;
  }

  function describe(field: string, value: unknown): string | null {
    if (value === undefined || value === null) return null;
    if (typeof value === 'boolean') return t(value ? 'audit.yes' : 'audit.no');
    if (typeof value === 'number')
      return /(Ids?|^ids|^movedTo)$/.test(field) ? describeId(field, value) : value.toLocaleString(language);
    if (Array.isArray(value)) return value.map((item) => describe(field, item)).join(', ') || null;
    if (field === 'links') return `${linkLabel(value as MoreLink, language)} ${(value as MoreLink).url}`;
    if (typeof value === 'object')
      return Object.values(value)
        .map((item) => describe(field, item))
        .join('\n');
    return describeText(field, String(value));
  }

  function changeOf(field: string): Change {
    const label = named(['import', 'field'], fieldAliases[field] ?? field);
    const [was, is] = [describe(field, before?.[field]), describe(field, after?.[field])];
    // A field that only `before` has was not emptied. It describes the subject.
    const steps = after && field in after ? [was, is ?? NOTHING] : [was];
    return { label, before: was, after: is, summary: `${label}: ${steps.filter(Boolean).join(' → ')}` };
  }

  const snapshot = { ...before, ...after };
  const loggedName = NAME_FIELDS.map((field) => snapshot[field]).find((name) => typeof name === 'string');
  const shelfName = targetType === 'shelf' ? describe('id', snapshot.id) : null;
  return {
    deed: named(['deed'], action.slice(action.indexOf('.') + 1)),
    kind: named(['targetType', 'auditTarget'], targetType),
    name: targetName ?? loggedName ?? shelfName ?? (targetId ? `#${targetId}` : undefined),
    changes: Object.keys(snapshot)
      // An edit count rises with every save, and tells a reader nothing.
      .filter((field) => editCountOf({ [field]: snapshot[field] }) === undefined)
      .map(changeOf)
      .filter((change) => change.before !== change.after),
  };
}
