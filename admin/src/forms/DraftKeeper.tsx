import { Alert, Button } from '@mui/material';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { formatTime } from '../i18n/format';
import { useLanguage, useText } from '../i18n/use-text';
import { editCountOf, type Fields, isSameValue } from '../providers/changed-fields';
import { knownStaff } from '../providers/query-client';
import { store } from '../providers/store';
import type { Place } from './DraftPlace';
import { draftChanges } from './draft-changes';

interface Draft {
  changes: Fields;
  /** Of the record that it was typed over. */
  version?: number;
  typedAt: string;
}

interface DraftKeeperProps {
  storeKey: string;
  place: Place;
  /** Leaving the page asks first, so whoever leaves has given the text up. */
  asksBeforeLeaving?: boolean;
}

const NO_CHANGES = '{}';

/** Stores the surrounding form's changes as they are typed, and brings them back after an interruption. */
export function DraftKeeper({ storeKey, place, asksBeforeLeaving }: DraftKeeperProps): ReactElement | null {
  const t = useText();
  const language = useLanguage();
  const { formState, getValues, reset, setValue } = useFormContext();
  const { defaultValues } = useFormState();
  const [restored, setRestored] = useState<Draft>();
  const changes = JSON.stringify(draftChanges(useWatch(), defaultValues));

  const restore = useEffectEvent(() => {
    const draft = store.getItem<Draft>(storeKey);
    if (!draft) return;
    const unsaved = Object.entries(draft.changes).filter(
      ([path, value]) => !isSameValue(value, get(defaultValues, path)),
    );
    if (unsaved.length === 0) return store.removeItem(storeKey);
    for (const [path, value] of unsaved) setValue(path, value, { shouldDirty: true });
    // With its own version, the server refuses a draft that would overwrite a later save.
    if (draft.version) setValue('version', draft.version);
    setRestored(draft);
  });
  // Before it is ready, react-admin's form resets its values once more.
  useEffect(() => {
    if (formState.isReady) restore();
  }, [formState.isReady]);

  const stored = useRef(NO_CHANGES);
  useEffect(() => {
    if (changes === stored.current) return;
    stored.current = changes;
    if (changes === NO_CHANGES) {
      store.removeItem(storeKey);
      setRestored(undefined);
      return;
    }
    const typedAt = new Date().toISOString();
    store.setItem<Draft>(storeKey, {
      changes: JSON.parse(changes),
      version: editCountOf(getValues()),
      typedAt,
    });
  }, [changes, storeKey, getValues]);

  useEffect(() => {
    const authorId = knownStaff()?.id;
    return () => {
      const staff = knownStaff();
      const wasClosed =
        staff?.id === authorId && !staff?.mustEnrol && (asksBeforeLeaving || place.isOnScreen());
      if (wasClosed && stored.current !== NO_CHANGES) store.removeItem(storeKey);
    };
  }, [storeKey, place, asksBeforeLeaving]);

  if (!restored) return null;
  const isOutdated = restored.version !== editCountOf(defaultValues ?? {});
  return (
    <Alert
      severity={isOutdated ? 'warning' : 'info'}
      action={
        <Button color="inherit" size="small" onClick={() => reset()}>
          {t('form.discardDraft')}
        </Button>
      }
      sx={{ mb: 1.5, maxWidth: 800, '.MuiDialog-root &': { mx: 3, mt: 1.5, mb: 0 } }}
    >
      {t('form.draftRestored', { time: formatTime(restored.typedAt, language) })}
      {isOutdated && <div>{t('form.draftOutdated')}</div>}
    </Alert>
  );
}
