import { Alert, AlertTitle } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import {
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { BooleanInput, useRecordContext, useResourceContext } from 'react-admin';
import { ActionButton } from '../forms/ActionButton';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { editCountOf } from '../providers/changed-fields';
import { dataProvider } from '../providers/data-provider';
import { hasCode } from '../providers/failures';
import type { DecisionDetails } from './desk-kind';

type Judged = { id: number; version?: number | string; revision?: number };

export type VersionedAction<Item, Values = DecisionDetails> = Omit<
  ComponentProps<typeof ActionButton<Values>>,
  'run'
> & {
  /** `seen` is the record as it was shown, and holds the version to send. */
  run: (seen: Item, details: Values) => Promise<unknown>;
};

interface VersionedActionsProps<Item, Values> {
  actionsOn: (item: Item) => (VersionedAction<Item, Values> | false)[];
  /** The record as it stands after someone else changed it. */
  renderLatest: (item: Item) => ReactNode;
}

function WhileOpen(props: Record<'onOpen' | 'onClose', () => void>): null {
  const onOpen = useEffectEvent(props.onOpen);
  const onClose = useEffectEvent(props.onClose);
  useEffect(() => {
    onOpen();
    return () => onClose();
  }, []);
  return null;
}

const mustBeOn = (isOn: boolean): TextKey | undefined => (isOn ? undefined : 'moderation.goAheadNeeded');

/** A second click or Enter is not enough to overrule a change: each new version has its own switch. */
function ChangeNotice({ version, children }: { version?: number; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <>
      <Alert severity="warning" sx={{ mb: 1, '& dt': { color: 'inherit' } }}>
        <AlertTitle>{t('moderation.changed')}</AlertTitle>
        {children}
      </Alert>
      <BooleanInput
        key={version}
        source={`hasRead${version}`}
        label="moderation.goAhead"
        validate={mustBeOn}
      />
    </>
  );
}

/** Actions on the surrounding record, outside a desk. If it has changed, the dialog shows how and asks again. */
export function VersionedActions<Item extends Judged, Values = DecisionDetails>({
  actionsOn,
  renderLatest,
}: VersionedActionsProps<Item, Values>): ReactNode {
  const queryClient = useQueryClient();
  const resource = String(useResourceContext());
  const record = useRecordContext<Item>();
  // A refresh behind an open dialog must change neither what it asks nor the version that it sends.
  const [asked, setAsked] = useState<Item>();
  const [latest, setLatest] = useState<Item>();
  const shown = asked ?? record;
  if (!shown) return null;

  function onClose(): void {
    if (latest) void queryClient.invalidateQueries({ queryKey: [resource] });
    setAsked(undefined);
    setLatest(undefined);
  }

  async function send(run: VersionedAction<Item, Values>['run'], seen: Item, details: Values): Promise<void> {
    try {
      await run(seen, details);
    } catch (error) {
      if (hasCode(error, 'STALE_VERSION'))
        setLatest((await dataProvider.getMany<Item>(resource, { ids: [seen.id] })).data[0]);
      throw error;
    }
  }

  return actionsOn(shown)
    .filter((action) => action !== false)
    .map(({ run, children, ...button }) => (
      <ActionButton<Values>
        key={button.label}
        {...button}
        run={(details) => send(run, latest ?? shown, details)}
      >
        <WhileOpen onOpen={() => setAsked(shown)} onClose={onClose} />
        {latest && <ChangeNotice version={editCountOf(latest)}>{renderLatest(latest)}</ChangeNotice>}
        {children}
      </ActionButton>
    ));
}
