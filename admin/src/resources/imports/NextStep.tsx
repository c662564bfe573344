import { Alert, type AlertColor, Button } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Confirm } from 'react-admin';
import { Link } from 'react-router-dom';
import type { TextKey } from '../../i18n/dictionary';
import { useText } from '../../i18n/use-text';
import type { Job } from './use-import';

interface NextStepProps {
  job: Job;
  /** Set while the choices on screen are not the ones that were checked. */
  recheck?: () => void;
  apply: (skipInvalid: boolean) => void;
}

/** It stays in view, so that the button is at hand beside a long report. */
function Step({
  tone,
  text,
  children,
}: {
  tone: AlertColor;
  text: TextKey;
  children?: ReactNode;
}): ReactElement {
  return (
    <Alert
      severity={tone}
      action={children}
      sx={{ alignItems: 'center', position: 'sticky', top: 8, zIndex: 2 }}
    >
      {useText()(text)}
    </Alert>
  );
}

export function NextStep({ job: { state, report }, recheck, apply }: NextStepProps): ReactElement {
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  if (state === 'applied') {
    return (
      <Step tone="success" text="import.applied">
        <Button color="inherit" size="small" component={Link} to="/applications">
          {t('import.seeApps')}
        </Button>
      </Step>
    );
  }
  if (state === 'failed' || !report) return <Step tone="error" text="import.failed" />;
  if (recheck) {
    return (
      <Step tone="info" text="import.choicesChanged">
        <Button variant="contained" onClick={recheck}>
          {t('import.recheck')}
        </Button>
      </Step>
    );
  }
  const hasErrors = report.errors.length > 0;
  const isIdle = report.created + report.updated === 0;
  // An error that belongs to no row is the whole file's, and cannot be skipped.
  if (report.errors.some(({ row }) => row === null || isIdle))
    return <Step tone="error" text="import.mend" />;
  if (isIdle) return <Step tone="info" text="import.nothingToDo" />;
  return (
    <>
      <Step tone={hasErrors ? 'warning' : 'info'} text={hasErrors ? 'import.hasErrors' : 'import.ready'}>
        <Button
          variant="contained"
          onClick={() => (report.replacements > 0 ? setIsAsking(true) : apply(hasErrors))}
        >
          {t(hasErrors ? 'import.applyValid' : 'import.apply')}
        </Button>
      </Step>
      <Confirm
        isOpen={isAsking}
        title={t('import.replaceTitle', { count: report.replacements })}
        content={t('import.replaceHelp')}
        confirm={t('import.replace')}
        confirmColor="warning"
        onClose={() => setIsAsking(false)}
        onConfirm={() => apply(hasErrors)}
      />
    </>
  );
}
