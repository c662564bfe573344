import type { ApiError, Input } from '@plaza/shared-api';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMailWords } from '../../i18n/mail';
import { api, quietApi } from '../../lib/api';
import { useParam } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { useAction } from '../../lib/use-action';
import { useQuery } from '../../lib/use-query';
import { LinkButton } from '../../ui/Button';
import { Check } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';

const KINDS = ['chat', 'review', 'digest'] as const;

export function MailSettings(): ReactElement {
  const t = useMailWords();
  const isPublisher = Boolean(useProfile()?.publisherId);
  const query = useCall('getMailChoices');
  const choosing = useAction(async (change: Input<'updateMailChoices'>) => {
    await api.updateMailChoices(change);
    await query.refetch();
  });
  const pending = choosing.isPending ? choosing.variables : undefined;
  return (
    <section className={layout.card} aria-label={t.mail}>
      <h2 className={text.muted}>{t.mail}</h2>
      <Loaded query={query}>
        {(choices) =>
          choices.obstacle ? (
            <p className={text.muted}>{t[choices.obstacle]}</p>
          ) : (
            <div>
              {KINDS.filter((kind) => kind !== 'review' || isPublisher).map((kind) => (
                <Check
                  key={kind}
                  value={pending?.[kind] ?? choices[kind]}
                  onChange={(isOn) => choosing.mutate({ [kind]: isOn })}
                >
                  {t[kind]}
                </Check>
              ))}
            </div>
          )
        }
      </Loaded>
    </section>
  );
}

/** Opening the link in a mail is all it takes. */
export function UnsubscribePage(): ReactElement {
  const t = useMailWords();
  const input = { kind: useParam('kind')[0], token: useParam('token')[0] } as Input<'unsubscribe'>;
  const stopping = useQuery<null, ApiError>({
    queryKey: ['unsubscribe', input],
    queryFn: () => quietApi.unsubscribe(input),
    staleTime: 'static',
  });
  return (
    <Page title={t.unsubscribe} width="form">
      <Loaded query={stopping}>
        {() => (
          <Empty
            icon={MailCheck}
            title={t.unsubscribed}
            detail={t[input.kind]}
            action={<LinkButton to="/Setting">{t.mailSettings}</LinkButton>}
          />
        )}
      </Loaded>
    </Page>
  );
}
