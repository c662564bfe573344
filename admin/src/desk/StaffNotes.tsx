import { Button, TextField } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { useStore } from 'react-admin';
import { useText } from '../i18n/use-text';
import { useStaff } from '../providers/session';
import { DRAFTS, store } from '../providers/store';
import { Section } from '../ui/Page';
import { Muted, Prose, Time } from '../ui/text';
import { deskCallsFor } from './desk-calls';
import type { Queue } from './desk-kind';
import { isDeliberate, useShortcuts } from './use-shortcuts';

export function StaffNotes({ queue, id }: { queue: Queue; id: number }): ReactElement {
  const t = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  // Outside the component, which goes whenever the desk moves to another item.
  const draftKey = `${DRAFTS}.${useStaff()?.id}.${queue}.${id}`;
  const [text] = useStore(draftKey, '');
  const setText = (draft: string): void =>
    draft ? store.setItem(draftKey, draft) : store.removeItem(draftKey);
  const { listNotes, addNote } = deskCallsFor(queue, id);
  const notes = useQuery({ queryKey: ['notes', queue, id], queryFn: listNotes });
  const add = useMutation({
    mutationFn: (sent: string) => addNote(sent),
    onSuccess(_, sent) {
      // What was typed meanwhile stays.
      const draft = store.getItem<string>(draftKey) ?? '';
      if (draft.startsWith(sent)) setText(draft.slice(sent.length).trimStart());
      return notes.refetch();
    },
  });
  const canAdd = text.trim() !== '' && !add.isPending;
  useShortcuts({ n: () => field.current?.focus() });

  function onKeyDown({ key, ctrlKey, metaKey, nativeEvent }: KeyboardEvent): void {
    if (!isDeliberate(nativeEvent)) return;
    if (key === 'Escape') field.current?.blur();
    if (key === 'Enter' && (ctrlKey || metaKey) && canAdd) add.mutate(text);
  }

  return (
    <Section title={t('desk.notes')}>
      {notes.data?.map((note) => (
        <div key={note.id}>
          <Prose>{note.text}</Prose>
          <Muted>
            {note.staffName} · <Time value={note.createdAt} />
          </Muted>
        </div>
      ))}
      <TextField
        label={t('desk.note')}
        multiline
        margin="none"
        inputRef={field}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      {text && (
        <Button
          variant="outlined"
          disabled={!canAdd}
          onClick={() => add.mutate(text)}
          sx={{ alignSelf: 'flex-start' }}
        >
          {t('desk.addNote')}
        </Button>
      )}
    </Section>
  );
}
