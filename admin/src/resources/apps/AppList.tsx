import ImportIcon from '@mui/icons-material/FileUploadOutlined';
import { Button } from '@mui/material';
import { platformNames, pricingNames } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { CanAccess, useCanAccess } from 'react-admin';
import { Link } from 'react-router-dom';
import { useReason } from '../../desk/use-reason';
import { useText } from '../../i18n/use-text';
import { ExportMenu } from '../../lists/DownloadMenu';
import {
  choiceFilter,
  moderationFilter,
  pickFilter,
  searchFilter,
  visibilityFilter,
} from '../../lists/filters';
import { type Column, ResourceList } from '../../lists/ResourceList';
import { DeleteAction, InspectAction } from '../../lists/row-actions';
import { useCategoryNames } from '../../providers/categories';
import type { RecordOf } from '../../providers/resource-table';
import { MeanRating } from '../../ui/MeanRating';
import { Gallery } from '../../ui/Picture';
import { StatusTag } from '../../ui/Tag';
import { Day, Facts, Muted, Prose } from '../../ui/text';
import { PublisherLink } from '../links';
import { ModerationActions } from '../moderation';
import { AppNameField } from '../upkeep/AppNameField';
import { RowMergeAction } from '../upkeep/MergeAction';
import { UpkeepAction } from '../upkeep/UpkeepAction';
import { AppBulkActions } from './AppBulkActions';
import { AppFacts } from './AppFacts';
import { appStatus } from './app-status';
import { FacetFilter } from './FacetFilter';

type App = RecordOf<'applications'>;

const filters = [
  searchFilter(),
  pickFilter('categoryId', 'categories'),
  pickFilter('publisherId', 'publishers'),
  visibilityFilter,
  moderationFilter,
  choiceFilter('platform', platformNames),
  choiceFilter('pricing', pricingNames),
  <FacetFilter key="license" source="license" alwaysOn />,
  <FacetFilter key="tag" source="tag" alwaysOn />,
  choiceFilter('health', 'ailment'),
];

function LatestRelease({ release }: { release: NonNullable<App['latestRelease']> }): ReactElement {
  return (
    <>
      <Prose lines={1}>{release.version}</Prose>
      <Muted>
        <Day value={release.releasedAt} />
      </Muted>
    </>
  );
}

function RowActions({ app }: { app: App }): ReactElement {
  const reasonOf = useReason();
  return (
    <>
      <RowMergeAction />
      <InspectAction>
        <AppFacts app={app} />
        <Facts facts={{ reason: reasonOf(app.moderationReason) }} />
        <Gallery urls={app.screenshots} />
      </InspectAction>
      <ModerationActions targetType="app" />
      <DeleteAction />
    </>
  );
}

export function AppList(): ReactElement {
  const t = useText();
  const { pathOf } = useCategoryNames();
  const { canAccess: canEdit } = useCanAccess({ action: 'edit' });
  const columns: Column<'applications'>[] = [
    {
      label: 'title',
      sort: 'title',
      width: '28%',
      cell: () => <AppNameField />,
    },
    {
      label: 'categoryId',
      width: '14%',
      cell: ({ category }) => <Prose lines={2}>{pathOf(category)}</Prose>,
    },
    {
      label: 'publisherId',
      width: '12%',
      needsWindow: 1200,
      cell: ({ publisher }) => (
        <Prose lines={2}>
          <PublisherLink publisher={publisher} />
        </Prose>
      ),
    },
    { label: 'rating', cell: (app) => <MeanRating of={app} /> },
    {
      label: 'latestRelease',
      cell: ({ latestRelease }) => latestRelease && <LatestRelease release={latestRelease} />,
    },
    { label: 'status', sort: 'isActive', cell: (app) => <StatusTag status={appStatus(app)} /> },
    { label: 'displayOrder', sort: 'displayOrder', isNumeric: true, needsWindow: 1400 },
    { label: 'popularity', sort: 'popularity', isNumeric: true, needsWindow: 1280 },
    {
      label: 'updatedAt',
      sort: 'updatedAt',
      needsWindow: 1400,
      cell: ({ updatedAt }) => <Day value={updatedAt} />,
    },
  ];
  const actions = (
    <>
      <CanAccess action="previewImport">
        <Button variant="outlined" startIcon={<ImportIcon />} component={Link} to="/applications/import">
          {t('import.open')}
        </Button>
      </CanAccess>
      <UpkeepAction />
      <ExportMenu call="exportApps" />
    </>
  );
  return (
    <ResourceList
      resource="applications"
      filters={filters}
      columns={columns}
      sort={{ field: 'updatedAt', order: 'DESC' }}
      createLabel="app.create"
      actions={actions}
      rowActions={(app) => <RowActions app={app} />}
      bulkActions={canEdit && <AppBulkActions />}
    />
  );
}
