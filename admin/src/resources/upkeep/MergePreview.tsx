import { Alert, Box, Stack } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import { type QueryKey, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useSubmitHold } from '../../forms/submit-hold';
import { useText } from '../../i18n/use-text';
import { quietApi } from '../../providers/api';
import { messageOf } from '../../providers/failures';
import { Picture } from '../../ui/Picture';
import { Facts, Muted, Prose } from '../../ui/text';

type Preview = Output<'previewAppMerge'>;

export const mergeKey = (id: number, intoId: number): QueryKey => ['merge', id, intoId];

function Side({ app, fate }: { app: Preview['into']; fate: string }): ReactElement {
  return (
    <Box sx={{ flex: 1, minWidth: 0, p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1 }}>
      <Muted>{fate}</Muted>
      <Stack direction="row" sx={{ gap: 1.25, mt: 1, typography: 'body2' }}>
        <Picture url={app.imageUrl} size={36} />
        <Box sx={{ minWidth: 0, fontWeight: 600 }}>
          <Prose lines={2}>{app.title}</Prose>
          <Muted>
            <Prose lines={2}>{app.link}</Prose>
          </Muted>
        </Box>
      </Stack>
    </Box>
  );
}

/** What merging an app into the picked one will do, or why it cannot be done. */
export function MergePreview({ id }: { id: number }): ReactNode {
  const t = useText();
  const intoId: number = useWatch({ name: 'intoId' });
  const { data, error } = useQuery({
    queryKey: mergeKey(id, intoId),
    queryFn: () => quietApi.previewAppMerge({ applicationId: id, intoId }),
    // An earlier preview must not stand in for this one.
    gcTime: 0,
    enabled: Boolean(intoId),
    meta: useSubmitHold(),
  });
  if (error)
    return (
      <Alert severity="error" sx={{ mb: 2 }}>
        {messageOf(error)}
      </Alert>
    );
  if (!data) return null;
  const share = ({ moved, dropped }: Preview['reviews']): string =>
    t(dropped > 0 ? 'merge.dropped' : 'merge.moved', { count: moved, dropped });
  return (
    <Stack role="note" sx={{ gap: 1.5, mb: 2 }}>
      <Stack direction="row" sx={{ gap: 1.5 }}>
        <Side app={data.merged} fate={t('merge.goes')} />
        <Side app={data.into} fate={t('merge.stays')} />
      </Stack>
      <Facts
        facts={{
          reviews: share(data.reviews),
          commentCount: share(data.comments),
          userRecords: share(data.records),
          appReleases: share(data.releases),
          collectionPlaces: share(data.collections),
        }}
      />
      {!data.into.isPublic && <Alert severity="warning">{t('merge.hidden')}</Alert>}
    </Stack>
  );
}
