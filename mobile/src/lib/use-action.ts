import { type ApiError, createSubmitter, type SendOptions } from '@plaza/shared-api';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh, refreshAll } from './api';

type Action<Given, Result> = UseMutationResult<Result, ApiError, Given>;

/**
 * A write. The transport has shown any failure already, so the screen only marks the fields at fault.
 * A call that creates passes `once` on, and a retry then does nothing twice.
 */
export function useAction<Result, Given = void>(
  write: (given: Given, once: SendOptions) => Promise<Result>,
  onDone?: (result: Result) => void,
): Action<Given, Result> {
  const [submit] = useState(() => createSubmitter());
  return useMutation({
    mutationFn: (given) => submit(given, (once) => write(given, once)),
    onSuccess(result) {
      onDone?.(result);
      // After the screen has had its turn to leave, so that it does not ask for what it just deleted.
      setTimeout(refreshAll);
    },
    // It may have happened without an answer, or someone else got there first: the screen shows how things stand.
    onError({ status }) {
      if (status === 0) void refresh('getProfile');
      if (status === 0 || status === 404 || status === 409) void refreshAll();
    },
  });
}
