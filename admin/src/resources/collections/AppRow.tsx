import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import type { RecordOf } from '../../providers/resource-table';
import { Picture } from '../../ui/Picture';
import { Tag } from '../../ui/Tag';
import { Muted, Prose } from '../../ui/text';

export type App = RecordOf<'applications'>;

/** Enough to tell two apps of one name apart, and to see that users would not find it. */
export function AppRow({ app }: { app: App }): ReactElement {
  const t = useText();
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', flex: 1, minWidth: 0 }}>
      <Picture url={app.imageUrl} size={36} />
      <Box sx={{ flex: 1, minWidth: 0, fontWeight: 600 }}>
        <Prose lines={1}>{app.title}</Prose>
        <Muted>
          <Prose lines={1}>{app.summary ?? app.link}</Prose>
        </Muted>
      </Box>
      {!app.isPublic && <Tag tone="warning">{t('status.notPublic')}</Tag>}
    </Stack>
  );
}
