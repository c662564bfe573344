import { Link } from '@mui/material';
import type { Row } from '@plaza/shared-api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useLanguage, useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { InfoModal } from '../../ui/Modal';
import { SimpleTable } from '../../ui/SimpleTable';
import { Loaded } from '../../ui/states';
import { Muted } from '../../ui/text';
import { AppLink } from '../links';
import { PageTurner } from './PageTurner';
import { useFaultText } from './queries';

function Failures({ id }: { id: number }): ReactElement {
  const faultText = useFaultText();
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['upkeep', 'failures', id, page],
    queryFn: () => api.listUpkeepFailures({ id, page, pageSize: 10 }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {(failures) => (
        <>
          <SimpleTable
            headings={['applicationId', 'cause']}
            rows={failures.data.map((app) => ({
              key: app.applicationId,
              applicationId: (
                <>
                  <AppLink app={app} />
                  <Muted>{app.link}</Muted>
                </>
              ),
              cause: faultText(app.fault),
            }))}
          />
          <PageTurner of={failures} onTurn={setPage} />
        </>
      )}
    </Loaded>
  );
}

/** The count of a job's failures, which opens them. */
export function JobFailures({ job }: { job: Row<'listUpkeepJobs'> }): ReactElement {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const label = t('job.failed', { count: job.failedCount.toLocaleString(useLanguage()) });
  return (
    <>
      <Link component="button" sx={{ font: 'inherit' }} onClick={() => setIsOpen(true)}>
        {label}
      </Link>
      {isOpen && (
        <InfoModal title={`${t(`chore.${job.chore}`)} · ${label}`} onClose={() => setIsOpen(false)}>
          <Failures id={job.id} />
        </InfoModal>
      )}
    </>
  );
}
