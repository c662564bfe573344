import { ApiError, type SendOptions } from '@plaza/shared-api';
import { useEffectEvent, useLayoutEffect } from 'react';
import { toast } from './toasts';
import { useDraft } from './use-draft';
import { type DraftForm, type Submitted, useDraftForm } from './use-draft-form';

export interface Versioned<Values> {
  version: number;
  values: Values;
}

/** What a draft was typed over. It is kept beside the draft. */
interface Origin<Values> extends Versioned<Values> {
  /** Each attempt to save. One whose reply was lost may be on the server. */
  sent: Partial<Values>[];
}

interface EditFormOptions<Values, Result> {
  name: string;
  /** What the server has, as far as the screen knows. */
  known: Versioned<Values>;
  reread(): Promise<Versioned<Values>>;
  /** What the server makes of typed values, besides trimming them. */
  asStored?(values: Values): Values;
  /** Uses `quietApi`, because a refusal may turn out not to be worth a word. */
  send(submitted: Submitted<Values> & { version: number }, once: SendOptions): Promise<Result>;
  onDone(result: Result): void;
}

export interface EditForm<Values> extends DraftForm<Values> {
  /** The fields that were changed elsewhere since the draft began. Saving now goes over them knowingly. */
  newer: (keyof Values & string)[];
  sent: Origin<Values>['sent'];
}

const spelling = (value: unknown): string => JSON.stringify(typeof value === 'string' ? value.trim() : value);

/** A draft form over a record with a version, which never saves over a change that it has not shown. */
export function useEditForm<Values extends object, Result>({
  name,
  known,
  reread,
  asStored = (values) => values,
  send,
  onDone,
}: EditFormOptions<Values, Result>): EditForm<Values> {
  const origin = useDraft<Origin<Values> | null>(`${name}.origin`, null);

  function changedElsewhere(from: Origin<Values>, to: Versioned<Values>): (keyof Values & string)[] {
    if (to.version <= from.version) return [];
    // A draft that an earlier version kept knows nothing of the fields that came since.
    const seen = { ...to.values, ...from.values };
    const expected = [seen, ...from.sent.map((changes) => asStored({ ...seen, ...changes }))];
    const fields = Object.keys(to.values) as (keyof Values & string)[];
    return fields.filter((field) =>
      expected.every((values) => spelling(values[field]) !== spelling(to.values[field])),
    );
  }

  async function save(submitted: Submitted<Values>, once: SendOptions): Promise<Result> {
    const seen = { ...known, sent: [...(origin.get()?.sent ?? []), submitted.changes] };
    if (origin.get()) origin.set(seen);
    try {
      return await send({ ...submitted, version: known.version }, once);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'STALE_VERSION') throw error;
      // The version also rises with this form's own lost save, and with changes to what it does not show.
      const latest = await reread();
      if (changedElsewhere(seen, latest).length > 0) throw error;
      return send({ ...submitted, version: latest.version }, once);
    }
  }

  const sent = origin.value?.sent ?? [];
  const form = useDraftForm({
    name,
    saved: known.values,
    inDoubt: sent.flatMap(Object.keys),
    send: (submitted, once) =>
      save(submitted, once).catch((error: ApiError) => {
        toast({ kind: 'error', message: error.message });
        throw error;
      }),
    onDone,
  });

  const followDraft = useEffectEvent((hasChanges: boolean) => {
    if (hasChanges !== (origin.get() !== null)) origin.set(hasChanges ? { ...known, sent: [] } : null);
  });
  useLayoutEffect(() => followDraft(form.hasChanges), [form.hasChanges]);

  return { ...form, sent, newer: origin.value ? changedElsewhere(origin.value, known) : [] };
}
