import { alpha, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { SimpleTable } from './SimpleTable';
import { NOTHING, Prose } from './text';

interface Change {
  label: string;
  before: ReactNode;
  after: ReactNode;
}

function tinted(value: ReactNode, tone: 'error' | 'success'): ReactNode {
  if (!value) return NOTHING;
  return (
    <Box sx={({ palette }) => ({ px: 0.75, borderRadius: 0.5, bgcolor: alpha(palette[tone].main, 0.1) })}>
      <Prose>{value}</Prose>
    </Box>
  );
}

export function BeforeAndAfter({ changes }: { changes: Change[] }): ReactElement {
  const rows = changes.map(({ label, before, after }) => ({
    key: label,
    field: label,
    before: tinted(before, 'error'),
    after: tinted(after, 'success'),
  }));
  return (
    <Box sx={{ '& table': { tableLayout: 'fixed' }, '& th:first-of-type': { width: 104 } }}>
      <SimpleTable headings={['field', 'before', 'after']} rows={rows} />
    </Box>
  );
}
