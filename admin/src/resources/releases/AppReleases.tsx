import { Box, Divider, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { RecordContextProvider, useGetList } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { DeleteAction } from '../../lists/row-actions';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { StatusTag } from '../../ui/Tag';
import { Day, filteredList, InnerLink, Muted } from '../../ui/text';
import { ReleaseExcerpt } from './ReleaseExcerpt';
import { AddRelease, CorrectRelease } from './release-actions';
import type { Release } from './release-values';

const SHOWN = 10;

function ReleaseRow({ release }: { release: Release }): ReactElement {
  return (
    <Stack component="article" direction="row" sx={{ alignItems: 'flex-start', gap: 0.25 }}>
      <Box sx={{ flex: 1, minWidth: 0, typography: 'body1', overflowWrap: 'anywhere' }}>
        <Stack direction="row" sx={{ alignItems: 'baseline', flexWrap: 'wrap', columnGap: 1 }}>
          <strong>{release.version}</strong>
          <Muted>
            <Day value={release.releasedAt} />
          </Muted>
          {release.moderation !== 'visible' && <StatusTag status={release.moderation} />}
        </Stack>
        <ReleaseExcerpt release={release} />
      </Box>
      <RecordContextProvider value={release}>
        <CorrectRelease />
        <DeleteAction />
      </RecordContextProvider>
    </Stack>
  );
}

/** An app's latest releases. Each change is saved at once, apart from the app's form. */
export function AppReleases({ app }: { app: Release['app'] }): ReactElement {
  const t = useText();
  const filter = { applicationId: app.applicationId };
  const query = useGetList<Release>('releases', {
    filter,
    pagination: { page: 1, perPage: SHOWN },
    sort: { field: 'releasedAt', order: 'DESC' },
  });
  return (
    <Section title={t('screen.releases')} action={<AddRelease app={app} />}>
      <Loaded query={query}>
        {(releases) => (
          <Stack spacing={1.25} divider={<Divider />}>
            {releases.length === 0 && <Muted>{t('release.none')}</Muted>}
            {releases.map((release) => (
              <ReleaseRow key={release.id} release={release} />
            ))}
          </Stack>
        )}
      </Loaded>
      {(query.total ?? 0) > SHOWN && (
        <InnerLink to={filteredList('releases', filter, 'releasedAt')}>{t('action.seeAll')}</InnerLink>
      )}
    </Section>
  );
}
