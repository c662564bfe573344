import PreviousIcon from '@mui/icons-material/ChevronLeftOutlined';
import NextIcon from '@mui/icons-material/ChevronRightOutlined';
import SortIcon from '@mui/icons-material/SwapVertOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useText } from '../i18n/use-text';
import { IconAction } from '../ui/IconAction';
import { Muted } from '../ui/text';
import type { QueueOrder } from './desk-kind';

export function QueueFooter({ orders }: { orders: QueueOrder[] }): ReactElement {
  const t = useText();
  const { sort, setSort, page, perPage, setPage, total = 0, hasNextPage, hasPreviousPage } = useListContext();
  const index = orders.findIndex(({ field, order }) => field === sort.field && order === sort.order);
  const following = orders[(index + 1) % orders.length];
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', gap: 0.5, px: 1, py: 0.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Button
        size="small"
        startIcon={<SortIcon />}
        onClick={() => following && setSort(following)}
        sx={{ mr: 'auto' }}
      >
        {t(orders[index]?.label ?? 'desk.oldest')}
      </Button>
      {hasPreviousPage && (
        <IconAction label="desk.previousPage" icon={PreviousIcon} onClick={() => setPage(page - 1)} />
      )}
      <Muted>
        {t('desk.range', { from: (page - 1) * perPage + 1, to: Math.min(page * perPage, total), total })}
      </Muted>
      {hasNextPage && <IconAction label="desk.nextPage" icon={NextIcon} onClick={() => setPage(page + 1)} />}
    </Stack>
  );
}
