import { FormControlLabel, Switch } from '@mui/material';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNotice, useText } from '../../i18n/use-text';
import { api } from '../../providers/api';

export function TwoModeratorsSwitch(): ReactElement {
  const t = useText();
  const notice = useNotice();
  const queryClient = useQueryClient();
  const rules = useQuery({ queryKey: ['claimRules'], queryFn: () => api.getClaimRules() });
  const save = useMutation({
    mutationFn: (requiresTwoModerators: boolean) => api.updateClaimRules({ requiresTwoModerators }),
    onSuccess: () => notice('done.saved'),
    // Also after a failure, which may have lost only its reply. The open claim's buttons depend on the rule.
    onSettled: () =>
      Promise.all([rules.refetch(), queryClient.resetQueries({ queryKey: ['file', 'claim'] })]),
  });
  return (
    <FormControlLabel
      label={t('field.requiresTwoModerators')}
      disabled={!rules.data}
      sx={{ m: 0, mr: 1, flex: 'none' }}
      control={
        <Switch
          checked={rules.data?.requiresTwoModerators ?? false}
          onChange={(_, isOn) => save.mutate(isOn)}
        />
      }
    />
  );
}
