import type { SendOptions } from '@plaza/shared-api';
import { useRef } from 'react';
import { useAction } from './use-action';
import { useDraft } from './use-draft';
import { type Form, useBindings } from './use-form';

export interface Submitted<Values> {
  values: Values;
  /** Only the fields that the person changed. An edit sends these, so that it undoes nobody else's. */
  changes: Partial<Values>;
}

interface DraftFormOptions<Values, Result> {
  /** Names the draft among this user's drafts. */
  name: string;
  /** What the server has. A field that the person has not touched follows it. */
  saved: Values;
  /** Fields whose saved value may be out of date, so that going back to it is still a change. */
  inDoubt?: readonly string[];
  send(submitted: Submitted<Values>, once: SendOptions): Promise<Result>;
  onDone(result: Result): void;
}

export interface DraftControls {
  hasChanges: boolean;
  /** False while it is on its way, and afterwards until there is something new. */
  canSend: boolean;
  submit(): void;
  discard(): void;
}

export interface DraftForm<Values> extends Form<Values>, DraftControls {
  saved: Values;
}

function without<Values>(changes: Partial<Values>, known: Partial<Values>): Partial<Values> {
  const differing = Object.entries(changes).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(known[name as keyof Values]),
  );
  return Object.fromEntries(differing) as Partial<Values>;
}

/** A form whose changes are kept as a draft until the server has them. */
export function useDraftForm<Values extends object, Result>({
  name,
  saved,
  inDoubt,
  send,
  onDone,
}: DraftFormOptions<Values, Result>): DraftForm<Values> {
  const draft = useDraft<Partial<Values>>(name, {});
  const values = { ...saved, ...draft.value };
  const hasChanges = Object.keys(draft.value).length > 0;
  const sending = useAction(async (submitted: Submitted<Values>) => {
    const result = await draft.submit(submitted, (once) => send(submitted, once));
    draft.set(without(draft.get(), submitted.changes));
    return result;
  }, onDone);
  // A second click can come before the button is drawn as disabled.
  const isSending = useRef(false);

  function change(field: keyof Values & string, value: unknown): void {
    const unchanged = inDoubt?.includes(field) ? {} : { [field]: saved[field] };
    draft.set(without({ ...draft.get(), [field]: value }, unchanged as Partial<Values>));
  }

  return {
    ...useBindings(values, change, sending.error),
    saved,
    hasChanges,
    canSend: !sending.isPending && (hasChanges || !sending.isSuccess),
    submit() {
      if (isSending.current) return;
      isSending.current = true;
      sending.mutate(
        { values, changes: draft.value },
        {
          onSettled() {
            isSending.current = false;
          },
        },
      );
    },
    discard: () => draft.set({}),
  };
}
