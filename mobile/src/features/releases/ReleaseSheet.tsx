import { limits, type Row } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useReleaseWords } from '../../i18n/releases';
import { quietApi } from '../../lib/api';
import { useEditForm, type Versioned } from '../../lib/use-edit-form';
import { EditForm } from '../../ui/EditForm';
import { Field } from '../../ui/Field';
import { Fold, foldOver } from '../../ui/Fold';
import { MarkdownField } from '../../ui/MarkdownField';
import { Sheet } from '../../ui/Sheet';

export type MyRelease = Row<'listMyReleases'>;

type Values = Record<'version' | 'releasedAt' | 'notes' | 'notesZh' | 'notesEn', string>;

/** On this device's calendar, spelled as a date input does. */
const dayOf = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const versioned = (release: MyRelease | undefined): Versioned<Values> => ({
  version: release?.revision ?? 0,
  values: {
    version: release?.version ?? '',
    releasedAt: dayOf(new Date(release?.releasedAt ?? Date.now())),
    notes: release?.notes ?? '',
    notesZh: release?.notesZh ?? '',
    notesEn: release?.notesEn ?? '',
  },
});

interface ReleaseSheetProps {
  applicationId: number;
  /** Without one, it announces a new release. */
  release: MyRelease | undefined;
  reread(): Promise<MyRelease | undefined>;
  onClose(): void;
}

export function ReleaseSheet({ applicationId, release, reread, onClose }: ReleaseSheetProps): ReactElement {
  const t = useWords(useCommonWords, useReleaseWords);
  const form = useEditForm({
    name: `release.${applicationId}.${release?.id ?? 'new'}`,
    known: versioned(release),
    reread: async () => versioned((await reread()) ?? release),
    send({ values, changes, version: revision }, once) {
      // Today means now. As a day it would mean noon, which is no news to whoever began to follow since.
      const isToday = values.releasedAt === dayOf(new Date());
      if (!release)
        return quietApi.createRelease(
          { id: applicationId, ...values, ...(isToday && { releasedAt: undefined }) },
          once,
        );
      const releasedAt = changes.releasedAt && isToday ? null : changes.releasedAt;
      return quietApi.updateRelease({ id: release.id, revision, ...changes, releasedAt });
    },
    onDone: onClose,
  });
  const { saved } = form;
  const date = form.bind('releasedAt');
  return (
    <Sheet title={release ? t.correct : t.announce} onClose={onClose}>
      <EditForm
        form={form}
        action={release ? t.save : t.publish}
        // A half-typed date reads as empty, and must not pass for today.
        isReady={date.value !== ''}
        latest={{
          version: [t.version, saved.version],
          releasedAt: [t.date, saved.releasedAt],
          notes: [t.notes, saved.notes],
          notesZh: [t.notesZh, saved.notesZh],
          notesEn: [t.notesEn, saved.notesEn],
        }}
      >
        <Field
          label={t.version}
          limit={limits.version}
          placeholder="1.2.0"
          autoCapitalize="none"
          {...form.bind('version')}
        />
        <Field label={t.date} type="date" {...date} error={date.value ? date.error : t.wholeDate} />
        <MarkdownField label={t.notes} rows={4} {...form.bind('notes')} />
        <Fold
          title={t.translations}
          detail={t.translationsDetail}
          {...foldOver(form, ['notesZh', 'notesEn'])}
        >
          <MarkdownField label={t.notesZh} rows={4} {...form.bind('notesZh')} />
          <MarkdownField label={t.notesEn} rows={4} {...form.bind('notesEn')} />
        </Fold>
      </EditForm>
    </Sheet>
  );
}
