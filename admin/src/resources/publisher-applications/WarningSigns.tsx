import { Link } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useReason } from '../../desk/use-reason';
import { WarningLine, Warnings } from '../../desk/Warnings';
import { useText } from '../../i18n/use-text';
import { Prose } from '../../ui/text';
import { type Stake, useStakeSigns } from '../claims/Stake';

type Signs = Output<'getApplicationDossier'>['warnings'];

function Detail({ kind, detail, publisherId }: Signs[number]): ReactElement | null {
  const reasonOf = useReason();
  if (!detail) return null;
  if (!publisherId) return <Prose lines={2}>{kind === 'suspended' ? reasonOf(detail) : detail}</Prose>;
  return (
    <Link component={RouterLink} to={`/publishers/${publisherId}/show`} color="inherit" underline="always">
      {detail}
    </Link>
  );
}

interface WarningSignsProps {
  warnings: Signs;
  /** Of a claim. */
  stake: Stake | null;
  obstacle?: string | null;
}

/** One line for each kind of sign, so that they all fit. */
export function WarningSigns({ warnings, stake, obstacle }: WarningSignsProps): ReactElement | null {
  const t = useText();
  const lines = useStakeSigns(stake);
  if (obstacle) lines.unshift([obstacle]);
  for (const kind of new Set(warnings.map((sign) => sign.kind)))
    lines.push([
      t(`warningSign.${kind}`),
      warnings
        .filter((sign) => sign.kind === kind)
        .map((sign) => <Detail key={`${sign.detail} ${sign.publisherId}`} {...sign} />),
    ]);
  if (lines.length === 0) return null;
  return (
    <Warnings>
      {lines.map(([heading, details]) => (
        <WarningLine key={heading} heading={heading}>
          {details}
        </WarningLine>
      ))}
    </Warnings>
  );
}
