import { type ReactElement, useState } from 'react';
import { FieldMapping } from './FieldMapping';
import { ImportCounts, ImportDetails } from './ImportReport';
import { NextStep } from './NextStep';
import type { Choices, Job } from './use-import';

interface ImportPreviewProps {
  job: Job;
  recheck: (choices: Choices) => void;
  apply: (skipInvalid: boolean) => void;
}

export function ImportPreview({ job, recheck, apply }: ImportPreviewProps): ReactElement {
  const [edited, setEdited] = useState<Choices>();
  const { report, state } = job;
  const isChanged = edited && JSON.stringify(edited) !== JSON.stringify(job.choices);
  return (
    <>
      <NextStep job={job} recheck={isChanged ? () => recheck(edited) : undefined} apply={apply} />
      {report && <ImportCounts report={report} />}
      {report && (
        <ImportDetails report={report}>
          {state === 'checked' && (report.fields.length > 0 || job.choices.map.length > 0) && (
            <FieldMapping fields={report.fields} choices={edited ?? job.choices} onChange={setEdited} />
          )}
        </ImportDetails>
      )}
    </>
  );
}
