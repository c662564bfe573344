import { claimPath, type Output } from '@plaza/shared-api';
import { KeyRound, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../i18n/dictionary';
import { useClaimWords, useSuggestionWords } from '../../i18n/makers';
import { useProfile } from '../../lib/session';
import layout from '../../ui/layout.module.css';
import { Row } from '../../ui/Row';

/** What a maker or a visitor can do for a listing. */
export function AppHelp({ app }: { app: Output<'getApp'> }): ReactNode {
  const t = useWords(useClaimWords, useSuggestionWords);
  const ownId = useProfile()?.publisherId;
  if (ownId && ownId === app.publisher?.id) return null;
  return (
    <div className={layout.rows}>
      {!app.hasOwner && <Row icon={KeyRound} title={t.isThisYours} detail={t.claimIt} to={claimPath(app)} />}
      <Row icon={PencilLine} title={t.suggestCorrection} to={`/Suggest?app=${app.applicationId}`} />
    </div>
  );
}
