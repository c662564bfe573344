import { Button, LinearProgress, Stack } from '@mui/material';
import type { Row } from '@plaza/shared-api';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useLanguage, useText } from '../../i18n/use-text';
import { api, quietApi } from '../../providers/api';
import { useRefreshAfterWrite } from '../../providers/use-after-write';
import { Section } from '../../ui/Page';
import { SimpleTable } from '../../ui/SimpleTable';
import { EmptyState, Loaded } from '../../ui/states';
import { Tag } from '../../ui/Tag';
import { NOTHING, Time } from '../../ui/text';
import { JobFailures } from './JobFailures';
import { PageTurner } from './PageTurner';
import { HEALTH_KEY } from './queries';

type Job = Row<'listUpkeepJobs'>;

const POLL_MS = 1500;
const tones = { running: 'primary', done: 'success', stopped: undefined } as const;
const inLine = { alignItems: 'center', gap: 1.5, whiteSpace: 'nowrap' } as const;

function Progress({ job: { id, chore, state, doneCount, total } }: { job: Job }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const refresh = useRefreshAfterWrite();
  const stop = useMutation({ mutationFn: () => api.stopUpkeepJob({ id }), onSettled: () => refresh() });
  const counts = { done: doneCount.toLocaleString(language), total: total.toLocaleString(language) };
  return (
    <Stack direction="row" sx={inLine}>
      {total > 0 ? t('job.progress', counts) : t('job.idle')}
      {state === 'running' && (
        <>
          <LinearProgress
            variant="determinate"
            value={(100 * doneCount) / total}
            aria-label={t(`chore.${chore}`)}
            sx={{ width: 140 }}
          />
          <Button size="small" disabled={stop.isPending} onClick={() => stop.mutate()} sx={{ my: -0.75 }}>
            {t('job.stop')}
          </Button>
        </>
      )}
    </Stack>
  );
}

function Outcome({ job }: { job: Job }): ReactElement {
  const t = useText();
  const count = job.changedCount.toLocaleString(useLanguage());
  return (
    <Stack direction="row" sx={inLine}>
      {job.changedCount > 0 && <span>{t('job.changed', { count })}</span>}
      {job.failedCount > 0 && <JobFailures job={job} />}
      {job.changedCount + job.failedCount === 0 && NOTHING}
    </Stack>
  );
}

export function JobList(): ReactElement {
  const t = useText();
  const queryClient = useQueryClient();
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['upkeep', 'jobs', page],
    queryFn: () => quietApi.listUpkeepJobs({ page, pageSize: 10 }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.data.some((job) => job.state === 'running') && POLL_MS,
  });
  // Counting is too much work for every poll, so the counts follow when a job starts or ends.
  const states = query.data?.data.map(({ id, state }) => id + state).join();
  useEffect(() => {
    if (states) void queryClient.invalidateQueries({ queryKey: HEALTH_KEY }, { cancelRefetch: false });
  }, [states, queryClient]);

  return (
    <Section title={t('job.title')}>
      <Loaded query={query}>
        {(jobs) =>
          jobs.total === 0 ? (
            <EmptyState text={t('job.none')} />
          ) : (
            <>
              <SimpleTable
                headings={['chore', 'status', 'progress', 'jobOutcome', 'createdAt']}
                rows={jobs.data.map((job) => ({
                  key: job.id,
                  chore: (
                    <Stack direction="row" sx={inLine}>
                      {t(`chore.${job.chore}`)}
                      {job.isScheduled && <Tag>{t('job.scheduled')}</Tag>}
                    </Stack>
                  ),
                  status: <Tag tone={tones[job.state]}>{t(`job.${job.state}`)}</Tag>,
                  progress: <Progress job={job} />,
                  jobOutcome: <Outcome job={job} />,
                  createdAt: <Time value={job.createdAt} />,
                }))}
              />
              <PageTurner of={jobs} onTurn={setPage} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
