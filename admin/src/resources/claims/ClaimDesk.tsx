import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Desk } from '../../desk/Desk';
import type { DeskKind, Verdict } from '../../desk/desk-kind';
import { openFilter, searchFilter } from '../../lists/filters';
import { quietApi } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { WarningSigns } from '../publisher-applications/WarningSigns';
import { approvalOf } from './approving';
import { ClaimFile } from './ClaimFile';
import { TwoModeratorsSwitch } from './TwoModeratorsSwitch';

const approve: Verdict = {
  shortcut: 'a',
  label: 'verdict.approve',
  doneText: 'status.approved',
  give: (item) => quietApi.decideClaim({ ...item, approved: true }),
};
const reject: Verdict = {
  shortcut: 'r',
  label: 'verdict.reject',
  doneText: 'status.rejected',
  presets: 'claim',
  give: (item, { reason }) => quietApi.decideClaim({ ...item, approved: false, reason }),
};

const claims: DeskKind<RecordOf<'claims'>, Output<'getClaim'>> = {
  resource: 'claims',
  queue: 'claim',
  filters: [searchFilter(), openFilter],
  settings: (
    <CanAccess action="updateClaimRules">
      <TwoModeratorsSwitch />
    </CanAccess>
  ),
  orders: [
    { label: 'desk.oldest', field: 'submittedAt', order: 'ASC' },
    { label: 'desk.newest', field: 'submittedAt', order: 'DESC' },
  ],
  load: (id) => quietApi.getClaim({ id }),
  summarize: ({ subject, nickname, applicationId, state, endorserName, submittedAt }, t) => ({
    title: `${subject} · ${nickname}`,
    tag: t(
      state === 'pending' && endorserName
        ? 'claim.needsSecond'
        : applicationId
          ? 'claim.app'
          : 'claim.publisher',
    ),
    since: submittedAt,
  }),
  verdictsOn: ({ state, stake }) => (state === 'pending' ? [...approvalOf(approve, stake), reject] : []),
  takeBackCall: 'takeBackClaim',
  // Handing apps over is never done unread.
  bulkVerdicts: [reject],
  areRelated: (one) => one.stake.rivals.length > 0,
  renderWarnings: (file) => <WarningSigns {...file} />,
  renderFile: (file, notes) => <ClaimFile file={file} notes={notes} />,
};

export const ClaimDesk = (): ReactElement => <Desk kind={claims} />;
