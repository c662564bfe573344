import type { ReactElement } from 'react';
import { InspectAction } from '../../lists/row-actions';
import { useRecord } from '../../providers/records';
import { BeforeAndAfter } from '../../ui/BeforeAndAfter';
import { Tag } from '../../ui/Tag';
import { filteredList, InnerLink, Muted, NOTHING, Prose } from '../../ui/text';
import { type Entry, useEntryTexts } from './use-entry-texts';

const subjectPaths: Record<string, (id: number) => string> = {
  app: (id) => `/applications/${id}`,
  banner: (id) => `/banners/${id}`,
  category: (id) => `/categories/${id}`,
  collection: (id) => `/collections/${id}`,
  comment: (id) => filteredList('comments', { ids: id }),
  content: (id) => filteredList('posts', { ids: id }),
  publisher: (id) => `/publishers/${id}/show`,
  rating: (id) => filteredList('ratings', { ids: id }),
  release: (id) => filteredList('releases', { ids: id }),
  staff: (id) => `/staff/${id}`,
  synonym: (id) => `/synonyms/${id}`,
  systemMessage: (id) => `/system-messages/${id}`,
  user: (id) => `/users/${id}/show`,
  watchedWord: (id) => `/watched-words/${id}`,
};

const caseDesks: Record<string, string> = { report: 'reports', held: 'held', appeal: 'appeals' };

function pathOf({ targetType, targetId, targetName, before }: Entry): string | undefined {
  if (targetType === 'site') return '/site-text';
  if (targetType === 'shelf') return '/shelves';
  const desk = targetType === 'case' && caseDesks[String(before?.kind)];
  if (desk) return `/${desk}/${targetId}`;
  // What has no name any more is deleted.
  return targetId && targetName ? subjectPaths[targetType]?.(targetId) : undefined;
}

export function DeedField(): ReactElement {
  return <Tag>{useEntryTexts(useRecord<'audit-log'>()).deed}</Tag>;
}

export function SubjectField(): ReactElement {
  const entry = useRecord<'audit-log'>();
  const { kind, name } = useEntryTexts(entry);
  return (
    <>
      <Prose lines={1}>
        <InnerLink to={pathOf(entry)}>{name ?? kind}</InnerLink>
      </Prose>
      {name && (
        <Muted>
          <Prose lines={1}>
            {name.startsWith('#') || !entry.targetId ? kind : `${kind} #${entry.targetId}`}
          </Prose>
        </Muted>
      )}
    </>
  );
}

export function ChangesField(): ReactElement {
  const summary = useEntryTexts(useRecord<'audit-log'>())
    .changes.map((change) => change.summary)
    .join(' · ');
  return (
    <Muted>
      <Prose lines={2}>{summary || NOTHING}</Prose>
    </Muted>
  );
}

export function InspectChanges(): ReactElement | null {
  const { deed, kind, name, changes } = useEntryTexts(useRecord<'audit-log'>());
  if (changes.length === 0) return null;
  return (
    <InspectAction title={[deed, kind, name].filter(Boolean).join(' · ')}>
      <BeforeAndAfter changes={changes} />
    </InspectAction>
  );
}
