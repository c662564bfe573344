import type { Output } from '@plaza/shared-api';
import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../providers/api';

export type Job = Output<'getImport'>;
export type Choices = Job['choices'];
export type Report = NonNullable<Job['report']>;

const POLL_MS = 500;

const isRunning = (job: Job | undefined): boolean => job?.state === 'checking' || job?.state === 'applying';

interface Import {
  job: Job | undefined;
  error: Error | null;
  /** What is under way, and how far it has got, from 0 to 1. */
  work: { step: 'uploading' | 'checking' | 'applying'; progress: number } | undefined;
  upload: (file: File) => void;
  recheck: (choices: Choices) => void;
  apply: (skipInvalid: boolean) => void;
}

/** An import from upload to outcome. Its id is in the address, so a reload finds it again. */
export function useImport(): Import {
  const queryClient = useQueryClient();
  const [parameters, setParameters] = useSearchParams();
  const id = Number(parameters.get('job'));
  const [uploaded, setUploaded] = useState(0);
  const { data: job, error } = useQuery({
    queryKey: ['import', id],
    queryFn: id ? () => api.getImport({ id }) : skipToken,
    refetchInterval: ({ state }) => isRunning(state.data) && POLL_MS,
  });

  function follow(started: Job): void {
    queryClient.setQueryData(['import', started.id], started);
    setParameters({ job: String(started.id) }, { replace: true });
  }
  const upload = useMutation({
    mutationFn: (file: File) => api.previewImport({ file }, { onProgress: setUploaded }),
    onMutate() {
      setUploaded(0);
      setParameters({}, { replace: true });
    },
    onSuccess: follow,
  });
  // It may have started all the same, or a colleague may have started it.
  const afterwards = {
    onSuccess: follow,
    onError: () => queryClient.invalidateQueries({ queryKey: ['import', id] }),
  };
  const recheck = useMutation({
    mutationFn: (choices: Choices) => api.recheckImport({ id, ...choices }),
    ...afterwards,
  });
  const apply = useMutation({
    mutationFn: (skipInvalid: boolean) => api.applyImport({ id, skipInvalid }),
    ...afterwards,
  });

  function currentWork(): Import['work'] {
    if (upload.isPending) return { step: 'uploading', progress: uploaded };
    if (apply.isPending) return { step: 'applying', progress: 0 };
    return job?.state === 'checking' || job?.state === 'applying'
      ? { step: job.state, progress: job.progress }
      : undefined;
  }

  return {
    job,
    error,
    work: currentWork(),
    upload: upload.mutate,
    recheck: recheck.mutate,
    apply: apply.mutate,
  };
}
