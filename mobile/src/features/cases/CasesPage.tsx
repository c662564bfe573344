import { Flag, ShieldCheck } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useCaseWords } from '../../i18n/cases';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { useFormat } from '../../i18n/format';
import { refresh } from '../../lib/api';
import { useLinkedId, useLinkedRow } from '../../lib/linked';
import { useChoice } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { useActiveUser, useProfileQuery } from '../../lib/session';
import { LinkedList } from '../../ui/LinkedList';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { Empty } from '../../ui/States';
import { Tabs } from '../../ui/Tabs';
import { MyClaims } from '../claims/ClaimStatus';
import { MyPublisherApplication } from '../publisher-application/PublisherApplicationStatus';
import { OutcomeTag, SanctionCard } from './SanctionCard';

const TABS = ['decisions', 'reports', 'application'] as const;

export function CasesPage(): ReactElement {
  const t = useWords(useDetailWords, useCaseWords);
  const format = useFormat();
  const isActive = useActiveUser() !== null;
  const [chosen, choose] = useChoice('tab', TABS);
  // A suspended user may read only the decisions against them.
  const tab = isActive ? chosen : 'decisions';
  const sanctions = useList('listMySanctions', tab === 'decisions' && {});
  const reports = useList('listMyReports', tab === 'reports' && {});
  const linkedSanction = useLinkedRow(useLinkedId('sanction'), sanctions);
  const linkedReport = useLinkedRow(useLinkedId('report'), reports);
  // This page may say that the suspension has ended, and the rest of the app must agree.
  useEffect(() => {
    if (!isActive) void refresh('getProfile');
  }, [isActive]);
  // No event tells a suspended user of an appeal's outcome, so the list follows each look at the profile.
  const { dataUpdatedAt } = useProfileQuery();
  useEffect(() => {
    if (!isActive && dataUpdatedAt) void refresh('listMySanctions');
  }, [isActive, dataUpdatedAt]);
  return (
    <Page title={t.title}>
      {isActive && <Tabs tabs={TABS} words={t} value={tab} onChange={choose} />}
      {tab === 'decisions' && (
        <LinkedList
          list={sanctions}
          linked={linkedSanction}
          gone={t.decisionGone}
          className={layout.stack}
          empty={<Empty icon={ShieldCheck} title={t.noDecisions} />}
        >
          {(sanction) => <SanctionCard sanction={sanction} />}
        </LinkedList>
      )}
      {tab === 'reports' && (
        <LinkedList
          list={reports}
          linked={linkedReport}
          gone={t.reportGone}
          empty={<Empty icon={Flag} title={t.noReports} />}
        >
          {({ title, page, targetType, reason, note, createdAt, outcome }) => (
            <Row
              to={page ?? undefined}
              title={title || t[targetType]}
              detail={[title && t[targetType], t[reason], note].filter(Boolean).join(' · ')}
              note={format.moment(createdAt)}
              trail={<OutcomeTag outcome={outcome} />}
            />
          )}
        </LinkedList>
      )}
      {tab === 'application' && (
        <>
          <MyClaims />
          <MyPublisherApplication />
        </>
      )}
    </Page>
  );
}
