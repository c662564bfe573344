import { Alert, Box, Divider, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import { type Chore, chores, type Input, type Output } from '@plaza/shared-api';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ActionButton } from '../../forms/ActionButton';
import { useNotice, useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { useRefreshAfterWrite } from '../../providers/use-after-write';
import { Page, Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { Muted } from '../../ui/text';
import { HealthCards } from './HealthCards';
import { JobList } from './JobList';

const switches: Partial<Record<Chore, keyof Input<'updateUpkeep'>>> = {
  links: 'checksLinks',
  feeds: 'readsFeeds',
};

function ChoreRow({ chore, upkeep }: { chore: Chore; upkeep: Output<'getUpkeep'> }): ReactElement {
  const t = useText();
  const notice = useNotice();
  const refresh = useRefreshAfterWrite();
  const name = switches[chore];
  const save = useMutation({
    mutationFn: (change: Input<'updateUpkeep'>) => api.updateUpkeep(change),
    onSuccess: () => notice('done.saved'),
    // Also after a failure, which may have lost only its reply.
    onSettled: () => refresh(),
  });
  return (
    <Stack
      direction="row"
      role="group"
      aria-label={t(`chore.${chore}`)}
      sx={{ alignItems: 'center', gap: 2 }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{t(`chore.${chore}`)}</Typography>
        <Muted>{t(`choreHelp.${chore}`)}</Muted>
      </Box>
      {name && (
        <FormControlLabel
          label={t(`upkeep.${name}`)}
          disabled={!upkeep.canFetch && !upkeep[name]}
          sx={{ m: 0, minWidth: 160 }}
          control={<Switch checked={upkeep[name]} onChange={(_, isOn) => save.mutate({ [name]: isOn })} />}
        />
      )}
      {upkeep.canFetch && (
        <ActionButton
          access="startUpkeepJob"
          label="upkeep.runNow"
          subject={t(`chore.${chore}`)}
          explanation={`choreHelp.${chore}`}
          submitLabel="upkeep.start"
          run={() => api.startUpkeepJob({ chore }).then(() => refresh())}
        />
      )}
    </Stack>
  );
}

export function UpkeepPage(): ReactElement {
  const t = useText();
  const query = useQuery({ queryKey: ['upkeep'], queryFn: () => api.getUpkeep() });
  return (
    <Page title={t('screen.upkeep')}>
      <HealthCards />
      <Section title={t('upkeep.chores')}>
        {query.data?.canFetch === false && <Alert severity="warning">{t('upkeep.isOff')}</Alert>}
        <Loaded query={query}>
          {(upkeep) => (
            <Stack divider={<Divider />} sx={{ gap: 1.25 }}>
              {chores.map((chore) => (
                <ChoreRow key={chore} chore={chore} upkeep={upkeep} />
              ))}
            </Stack>
          )}
        </Loaded>
      </Section>
      <JobList />
    </Page>
  );
}
