import { Link, Stack, Typography } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useLanguage, useText } from '../i18n/use-text';
import { api } from '../providers/api';
import { USUAL_PERIOD } from '../resources/searches/periods';
import { Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { filteredList, InnerLink, Muted } from '../ui/text';

const RANKS = 5;

function Ranking({
  rows,
}: {
  rows: { key: string | number; name: string; count: number; to: string }[];
}): ReactElement {
  const t = useText();
  const language = useLanguage();
  if (rows.length === 0) return <Muted>{t('dashboard.noData')}</Muted>;
  return (
    <Stack spacing={0.75}>
      {rows.map(({ key, name, count, to }) => (
        <Link
          key={key}
          component={RouterLink}
          to={to}
          color="inherit"
          sx={{ display: 'flex', gap: 1, justifyContent: 'space-between' }}
        >
          <Typography variant="body2" noWrap>
            {name}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {count.toLocaleString(language)}
          </Typography>
        </Link>
      ))}
    </Stack>
  );
}

export function TopApps({ apps }: { apps: Output<'getDashboard'>['topApps'] }): ReactElement {
  const t = useText();
  return (
    <Section
      title={t('dashboard.topApps')}
      action={<InnerLink to={filteredList('applications', {}, 'popularity')}>{t('action.seeAll')}</InnerLink>}
    >
      <Ranking
        rows={apps.slice(0, RANKS).map(({ applicationId, title, popularity }) => ({
          key: applicationId,
          name: title,
          count: popularity,
          to: filteredList('applications', { keyword: title }, 'popularity'),
        }))}
      />
    </Section>
  );
}

export function TopSearches({ days, foundNothing }: { days: number; foundNothing?: true }): ReactElement {
  const t = useText();
  const filter = { days: days === USUAL_PERIOD ? undefined : days, foundNothing: foundNothing && 'true' };
  const query = useQuery({
    queryKey: ['topSearches', filter],
    queryFn: () => api.listSearches({ ...filter, pageSize: RANKS }),
  });
  return (
    <Section
      title={t(foundNothing ? 'dashboard.missedSearches' : 'dashboard.topSearches')}
      action={<InnerLink to={filteredList('searches', filter)}>{t('action.seeAll')}</InnerLink>}
    >
      <Loaded query={query}>
        {({ data }) => (
          <Ranking
            rows={data.map(({ keyword, count, missCount }) => ({
              key: keyword,
              name: keyword,
              count: foundNothing ? missCount : count,
              to: filteredList('searches', { ...filter, keyword }),
            }))}
          />
        )}
      </Loaded>
    </Section>
  );
}
