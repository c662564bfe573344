import { History, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useDevelopWords } from '../../i18n/develop';
import { useWords } from '../../i18n/dictionary';
import { useReleaseWords } from '../../i18n/releases';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useList } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { Button, IconButton } from '../../ui/Button';
import { EndlessList } from '../../ui/EndlessList';
import { ModerationNote } from '../../ui/ModerationNote';
import { Empty } from '../../ui/States';
import { Release } from './Release';
import { type MyRelease, ReleaseSheet } from './ReleaseSheet';

/** Where an owner announces, corrects and deletes the releases of one app. */
export function MyReleases({ applicationId }: { applicationId: number }): ReactElement {
  const t = useWords(useCommonWords, useDevelopWords, useReleaseWords);
  const releases = useList('listMyReleases', { applicationId });
  const [editing, setEditing] = useState<{ release?: MyRelease }>();
  const deleting = useAction((id: number) => api.deleteRelease({ id }));
  const isEdited = ({ id }: MyRelease): boolean => id === editing?.release?.id;
  async function reread(): Promise<MyRelease | undefined> {
    const { data } = await releases.query.refetch({ throwOnError: true });
    return data?.pages.flatMap((page) => page.data).find(isEdited);
  }
  return (
    <>
      <Button look="primary" icon={Plus} onClick={() => setEditing({})}>
        {t.announce}
      </Button>
      <EndlessList
        list={releases}
        empty={<Empty icon={History} title={t.noReleases} detail={t.noReleasesDetail} />}
      >
        {(release) => {
          const question = t.deleteNamed(release.version);
          const askToDelete = (): void =>
            askFirst({ title: question, action: t.delete, onConfirm: () => deleting.mutate(release.id) });
          return (
            <Release
              key={release.id}
              release={release}
              actions={
                <>
                  <IconButton
                    icon={Pencil}
                    label={t.editNamed(release.version)}
                    onClick={() => setEditing({ release })}
                  />
                  <IconButton icon={Trash2} label={question} onClick={askToDelete} />
                </>
              }
            >
              <ModerationNote item={release} />
            </Release>
          );
        }}
      </EndlessList>
      {editing && (
        <ReleaseSheet
          applicationId={applicationId}
          // One that was deleted elsewhere stays open, so that what was typed can still be copied.
          release={releases.rows.find(isEdited) ?? editing.release}
          reread={reread}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
