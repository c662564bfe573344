import type { Fault } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../i18n/use-text';
import { useRecord } from '../../providers/records';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { Tag } from '../../ui/Tag';
import { Facts, Muted, OuterLink, Time } from '../../ui/text';
import { AppLink } from '../links';
import { MergeAction } from './MergeAction';
import { type AppHealth, useAppHealth, useFaultText } from './queries';

function Finding({ at, fault }: { at: string; fault: Fault | null }): ReactElement {
  const faultText = useFaultText();
  return (
    <>
      {fault && <div>{faultText(fault)}</div>}
      <Muted>
        <Time value={at} />
      </Muted>
    </>
  );
}

function LinkTag({ check }: { check: NonNullable<AppHealth['link']> }): ReactElement {
  const t = useText();
  if (check.isBroken) return <Tag tone="error">{t('ailment.brokenLink')}</Tag>;
  if (check.failedDays > 0)
    return <Tag tone="warning">{t('health.failing', { days: check.failedDays })}</Tag>;
  return check.fault ? <Tag>{t('health.unsure')}</Tag> : <Tag tone="success">{t('health.works')}</Tag>;
}

function HealthFacts({ link, feed, duplicates }: AppHealth): ReactNode {
  const t = useText();
  return (
    <Facts
      facts={{
        linkCheck: link ? (
          <>
            <LinkTag check={link} />
            <Finding at={link.checkedAt} fault={link.fault} />
          </>
        ) : (
          t('health.unchecked')
        ),
        feedRead: feed && (
          <>
            <OuterLink href={feed.url} />
            {feed.readAt ? (
              <Finding at={feed.readAt} fault={feed.fault} />
            ) : (
              <Muted>{t('health.unread')}</Muted>
            )}
          </>
        ),
        duplicates:
          duplicates.length > 0 &&
          duplicates.map((app) => (
            <div key={app.applicationId}>
              <AppLink app={app} />
              <Muted>{app.link}</Muted>
            </div>
          )),
      }}
    />
  );
}

/** Beside an app's form: what upkeep last found. */
export function AppHealthSection(): ReactElement {
  const t = useText();
  const query = useAppHealth([useRecord<'applications'>().id]);
  return (
    <Section title={t('health.title')} action={<MergeAction />}>
      <Loaded query={query}>{([health]) => health && <HealthFacts {...health} />}</Loaded>
    </Section>
  );
}
