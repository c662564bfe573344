import { Alert, Box, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { CanAccess } from 'react-admin';
import { useText } from '../i18n/use-text';
import { api } from '../providers/api';
import { periods, USUAL_PERIOD } from '../resources/searches/periods';
import { HealthCards } from '../resources/upkeep/HealthCards';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Muted } from '../ui/text';
import { CodeUsage } from './CodeUsage';
import { FirstApps } from './FirstApps';
import { TopApps, TopSearches } from './rankings';
import { TrendCards } from './TrendCards';
import { WaitingCards } from './WaitingCards';

const REBUILD_CHECK_MS = 3000;
const fourAcross = { display: 'grid', gridTemplateColumns: 'repeat(4, minmax(0, 1fr))', gap: 2 };

export function Dashboard(): ReactElement {
  const t = useText();
  const [days, setDays] = useState(USUAL_PERIOD);
  const query = useQuery({
    queryKey: ['dashboard', days],
    queryFn: () => api.getDashboard({ days }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => typeof state.data?.searchRebuilt === 'number' && REBUILD_CHECK_MS,
  });
  const rebuilt = query.data?.searchRebuilt;
  return (
    <Page title={t('screen.dashboard')}>
      <CanAccess resource="applications" action="previewImport">
        <FirstApps />
      </CanAccess>
      {typeof rebuilt === 'number' && (
        <Alert severity="info" role="status">
          {t('dashboard.searchRebuilt', { percent: Math.floor(rebuilt * 100) })}
        </Alert>
      )}
      <Box sx={{ ...fourAcross, gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))' }}>
        <WaitingCards />
      </Box>
      <HealthCards />
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5, mt: 0.5 }}>
        <Typography variant="h2">{t('dashboard.trends')}</Typography>
        {query.data && <Muted>{t('dashboard.zone', { zone: query.data.timeZone })}</Muted>}
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label={t('field.period')}
          value={days}
          onChange={(_, chosen: number | null) => setDays(chosen ?? days)}
          sx={{ ml: 'auto', bgcolor: 'background.paper' }}
        >
          {periods.map((period) => (
            <ToggleButton key={period} value={period}>
              {t('dashboard.days', { days: period })}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Stack>
      <Loaded query={query}>
        {(figures) => (
          <Box sx={fourAcross}>
            <TrendCards figures={figures} />
            <TopApps apps={figures.topApps} />
            <TopSearches days={days} />
            <TopSearches days={days} foundNothing />
            <CodeUsage {...figures.codes} />
          </Box>
        )}
      </Loaded>
    </Page>
  );
}
