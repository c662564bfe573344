import type { ReactElement } from 'react';
import { Desk } from '../../desk/Desk';
import type { DeskKind, DeskResource, QueueOrder } from '../../desk/desk-kind';
import { choiceFilter, openFilter, searchFilter } from '../../lists/filters';
import { quietApi } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { CaseView } from './CaseView';
import { CaseWarnings } from './CaseWarnings';
import { basicVerdicts, type CaseFile, removesAccount, verdictsOn } from './verdicts';

const filters = [searchFilter(), choiceFilter('targetType', 'targetType'), openFilter];

function casesOf(
  resource: DeskResource,
  kind: CaseFile['kind'],
  ...moreOrders: QueueOrder[]
): DeskKind<RecordOf<'reports'>, CaseFile> {
  return {
    resource,
    queue: 'case',
    filters,
    orders: [
      { label: 'desk.oldest', field: 'id', order: 'ASC' },
      { label: 'desk.newest', field: 'id', order: 'DESC' },
      ...moreOrders,
    ],
    load: (id) => quietApi.getCase({ id }),
    summarize({ id, copy, targetType, reportCount, createdAt }, t) {
      const type = t(`targetType.${targetType}`);
      // A review's title is only its stars.
      const words = targetType === 'rating' ? (copy?.text ?? copy?.title) : (copy?.title ?? copy?.text);
      return {
        title: words ?? t('case.numbered', { id }),
        tag: reportCount > 1 ? `${type} · ${t('case.reportCount', { count: reportCount })}` : type,
        since: createdAt,
      };
    },
    verdictsOn,
    takeBackCall: 'takeBackCase',
    bulkVerdicts: basicVerdicts[kind],
    needsOwnDecision: removesAccount,
    areRelated: (one, other) => one.author !== null && one.author.id === other.author?.id,
    renderWarnings: (file) => <CaseWarnings file={file} />,
    renderFile: (file, notes) => <CaseView file={file} notes={notes} />,
  };
}

const reports = casesOf('reports', 'report', {
  label: 'desk.mostReported',
  field: 'reportCount',
  order: 'DESC',
});
const held = casesOf('held', 'held');
const appeals = casesOf('appeals', 'appeal');

export const ReportDesk = (): ReactElement => <Desk kind={reports} />;
export const HeldDesk = (): ReactElement => <Desk kind={held} />;
export const AppealDesk = (): ReactElement => <Desk kind={appeals} />;
