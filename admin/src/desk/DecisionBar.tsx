import { Button, Card, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { useText } from '../i18n/use-text';
import { changedFields } from '../providers/changed-fields';
import { Muted } from '../ui/text';
import type { DecisionDetails, Verdict, Versioned } from './desk-kind';
import { Key } from './Key';
import { ReasonForm } from './ReasonForm';
import { useFirstGlance } from './use-first-glance';
import { useShortcuts } from './use-shortcuts';

interface DecisionBarProps {
  item: Versioned;
  verdicts: Verdict[];
  decide: (verdict: Verdict, details: DecisionDetails) => Promise<void>;
  onSkip?: () => void;
  /** Hears when the form for a reason opens and closes. */
  onExplaining: (isExplaining: boolean) => void;
  /** What can still be done with a decided item. */
  children: ReactNode;
}

const hasForm = ({ presets, extraInputs }: Verdict): boolean => Boolean(presets ?? extraInputs);

export function DecisionBar({
  item,
  verdicts,
  decide,
  onSkip,
  onExplaining,
  children,
}: DecisionBarProps): ReactElement {
  const t = useText();
  const [explaining, setExplaining] = useState<Verdict>();
  useLayoutEffect(() => {
    onExplaining(explaining !== undefined);
    return () => onExplaining(false);
  }, [explaining, onExplaining]);
  const atOnce = useMutation({ mutationFn: (verdict: Verdict) => decide(verdict, {}) });
  const isUnread = useFirstGlance(item.version);
  // Asking for a reason decides nothing, and ignoring that key would leave the words after it nowhere to go.
  const isReady = (verdict: Verdict): boolean => !atOnce.isPending && (hasForm(verdict) || !isUnread);
  function choose(verdict: Verdict): void {
    if (hasForm(verdict)) setExplaining(verdict);
    else if (isReady(verdict)) atOnce.mutate(verdict);
  }
  /** The item may have been read again since the form opened. What was left untouched then follows the newer one. */
  function sendForm(opened: Verdict, details: DecisionDetails): Promise<void> {
    const latest = verdicts.find(({ label }) => label === opened.label) ?? opened;
    return decide(latest, { ...latest.initial, ...changedFields(details, opened.initial ?? {}) });
  }
  useShortcuts(Object.fromEntries(verdicts.map((verdict) => [verdict.shortcut, () => choose(verdict)])));

  return (
    <Card component="section" aria-label={t('desk.decision')} sx={{ p: 1.5, flex: 'none' }}>
      {explaining ? (
        <ReasonForm
          itemId={item.id}
          verdict={explaining}
          isBlocked={verdicts.length === 0 || isUnread}
          send={(details) => sendForm(explaining, details)}
          onCancel={() => setExplaining(undefined)}
        />
      ) : (
        <Stack direction="row" sx={{ gap: 1, alignItems: 'center' }}>
          {verdicts.length === 0 && <Muted>{t('desk.decided')}</Muted>}
          {children}
          {verdicts.map((verdict) => (
            <Button
              key={verdict.shortcut}
              variant={verdict.presets ? 'outlined' : 'contained'}
              color={verdict.presets ? 'error' : 'primary'}
              disabled={!isReady(verdict)}
              aria-keyshortcuts={verdict.shortcut}
              onClick={() => choose(verdict)}
            >
              {t(verdict.label)}
              <Key name={verdict.shortcut} />
            </Button>
          ))}
          <Button
            color="inherit"
            aria-keyshortcuts="j"
            disabled={!onSkip}
            onClick={onSkip}
            sx={{ ml: 'auto' }}
          >
            {t('desk.skip')}
            <Key name="j" />
          </Button>
        </Stack>
      )}
    </Card>
  );
}
