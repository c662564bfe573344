import DoneIcon from '@mui/icons-material/TaskAltOutlined';
import { Card, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { DraftPlace } from '../forms/DraftPlace';
import { useText } from '../i18n/use-text';
import { FilterBar } from '../lists/FilterBar';
import { ListState } from '../lists/ListState';
import { specOf } from '../providers/resource-table';
import { QUEUE_REFRESH_MS } from '../providers/waiting';
import { Page } from '../ui/Page';
import { EmptyState, Loading } from '../ui/states';
import { BulkBar } from './BulkBar';
import type { DeskFile, DeskKind, QueueRow } from './desk-kind';
import { FailureList } from './FailureList';
import { fileQuery } from './file-query';
import { ItemPane } from './ItemPane';
import { LastDecision } from './LastDecision';
import { QueueFooter } from './QueueFooter';
import { QueueList } from './QueueList';
import { ShortcutHelp } from './ShortcutHelp';
import { useDesk } from './use-desk';
import { useShortcuts } from './use-shortcuts';

interface DeskProps<Item extends QueueRow, File extends DeskFile> {
  kind: DeskKind<Item, File>;
}

const queueStyle = { width: 320, flex: 'none', display: 'flex', flexDirection: 'column' };
/** A narrow window has no room for the queue beside an item, its warnings and the reasons. */
const givingWay = { '@media (max-width: 1279px)': { display: 'none' } };

function Panes<Item extends QueueRow, File extends DeskFile>({ kind }: DeskProps<Item, File>): ReactElement {
  const t = useText();
  const { data } = useListContext();
  const desk = useDesk(kind);
  const { queue, selection, failures } = desk;
  const { items, openId, next } = queue;
  const [isExplaining, setIsExplaining] = useState(false);

  // Loads the next item ahead, and keeps it fresh until it is opened.
  useQuery({
    ...fileQuery(kind, next?.id),
    enabled: next !== undefined,
    refetchInterval: QUEUE_REFRESH_MS,
    notifyOnChangeProps: [],
  });

  const open = items.find(({ id }) => id === openId);
  useShortcuts({ j: next && queue.skip, k: queue.goBack, x: open && (() => selection.toggle(open.id)) });

  const actions = (
    <>
      <LastDecision decisions={desk.decisions} takeBack={desk.takeBack} />
      {kind.settings}
      <ShortcutHelp />
    </>
  );
  return (
    <Page title={t(`screen.${kind.resource}`)} actions={actions} fillsWindow>
      <Stack direction="row" sx={{ gap: 2, flex: 1, minHeight: 0 }}>
        <Card sx={[queueStyle, isExplaining && givingWay]}>
          <FilterBar filters={kind.filters} />
          <BulkBar kind={kind} desk={desk} />
          {failures && <FailureList {...failures} onClose={desk.closeFailures} />}
          <ListState empty={`empty.${kind.resource}`}>
            <QueueList kind={kind} items={items} openId={openId} selection={selection} />
            <QueueFooter orders={kind.orders} />
          </ListState>
        </Card>
        {openId ? (
          <DraftPlace key={openId} path={`/${kind.resource}/${openId}`}>
            <ItemPane kind={kind} desk={desk} id={openId} onExplaining={setIsExplaining} />
          </DraftPlace>
        ) : (
          <Card sx={{ flex: 1, display: 'grid' }}>
            {next ? (
              <Loading />
            ) : (
              data && (
                <EmptyState icon={DoneIcon} text={t(items.length > 0 ? 'desk.allTaken' : 'desk.clear')} />
              )
            )}
          </Card>
        )}
      </Stack>
    </Page>
  );
}

/** A queue on the left and the open item on the right. */
export function Desk<Item extends QueueRow, File extends DeskFile>({
  kind,
}: DeskProps<Item, File>): ReactElement {
  const { resource, orders } = kind;
  return (
    <ListBase
      resource={resource}
      perPage={specOf(resource).pageSize}
      sort={orders[0]}
      queryOptions={{ refetchInterval: QUEUE_REFRESH_MS, gcTime: 0 }}
      debounce={300}
      storeKey={false}
      disableSyncWithLocation
    >
      <Panes kind={kind} />
    </ListBase>
  );
}
