import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { Desk } from '../../desk/Desk';
import type { DeskKind, Verdict } from '../../desk/desk-kind';
import { choiceFilter, searchFilter } from '../../lists/filters';
import { quietApi } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { approvalOf } from '../claims/approving';
import { Dossier } from './Dossier';
import { WarningSigns } from './WarningSigns';

const [approve, reject]: [Verdict, Verdict] = [
  {
    shortcut: 'a',
    label: 'verdict.approve',
    doneText: 'status.approved',
    give: (item) => quietApi.reviewApplication({ ...item, approved: true }),
  },
  {
    shortcut: 'r',
    label: 'verdict.reject',
    doneText: 'status.rejected',
    presets: 'rejection',
    give: (item, { reason }) => quietApi.reviewApplication({ ...item, approved: false, reviewNote: reason }),
  },
];

const publisherApplications: DeskKind<RecordOf<'review'>, Output<'getApplicationDossier'>> = {
  resource: 'review',
  queue: 'application',
  filters: [searchFilter(), choiceFilter('kind', 'publisherApplicationKind')],
  orders: [
    { label: 'desk.oldest', field: 'submittedAt', order: 'ASC' },
    { label: 'desk.newest', field: 'submittedAt', order: 'DESC' },
  ],
  load: (id) => quietApi.getApplicationDossier({ id }),
  summarize: ({ name, kind, submittedAt }, t) => ({
    title: name,
    tag: t(`publisherApplicationKind.${kind}`),
    since: submittedAt,
  }),
  // A suspended publisher's edit waits in the queue too, under the status `suspended`.
  verdictsOn: ({ queuePosition, stake }) =>
    queuePosition === null ? [] : [...approvalOf(approve, stake), reject],
  takeBackCall: 'takeBackReview',
  bulkVerdicts: [approve, reject],
  needsOwnDecision: ({ kind }, { shortcut }) => kind === 'claim' && shortcut === 'a',
  renderWarnings: ({ warnings, stake }) => <WarningSigns warnings={warnings} stake={stake} />,
  renderFile: (file, notes) => <Dossier file={file} notes={notes} />,
};

export function PublisherApplicationDesk(): ReactElement {
  return <Desk kind={publisherApplications} />;
}
