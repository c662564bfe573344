import DownIcon from '@mui/icons-material/ArrowDownwardOutlined';
import UpIcon from '@mui/icons-material/ArrowUpwardOutlined';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { IconAction } from '../ui/IconAction';
import { type Move, MoveHandle, type RowId, Sortable, SortableRow } from './sortable';

interface ListedRow {
  id: RowId;
  name: string;
  content: ReactNode;
  action: ReactNode;
}

const rowStyle = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  py: 1,
  bgcolor: 'background.paper',
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

interface SortableListProps {
  rows: ListedRow[];
  onMove: (move: Move) => void;
}

/** Rows that are all at hand. The arrows are for a pointer that cannot drag. */
export function SortableList({ rows, onMove }: SortableListProps): ReactElement {
  return (
    <Sortable ids={rows.map(({ id }) => id)} onMove={onMove}>
      <Box component="ol" sx={{ m: 0, p: 0, typography: 'body1' }}>
        {rows.map(({ id, name, content, action }) => (
          <SortableRow key={id} id={id}>
            {(moving) => (
              <Box component="li" {...moving} sx={rowStyle}>
                <MoveHandle id={id} name={name} />
                <Box sx={{ flex: 1, minWidth: 0, px: 0.5 }}>{content}</Box>
                <IconAction label="list.moveUp" icon={UpIcon} onClick={() => onMove({ id, steps: -1 })} />
                <IconAction label="list.moveDown" icon={DownIcon} onClick={() => onMove({ id, steps: 1 })} />
                {action}
              </Box>
            )}
          </SortableRow>
        ))}
      </Box>
    </Sortable>
  );
}
