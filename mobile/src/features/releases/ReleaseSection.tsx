import type { Output } from '@plaza/shared-api';
import { History } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useReleaseWords } from '../../i18n/releases';
import { useLinkedCall, useLinkedId } from '../../lib/linked';
import { useParam } from '../../lib/navigation';
import { useList } from '../../lib/queries';
import { useProfile } from '../../lib/session';
import { LinkButton } from '../../ui/Button';
import { LinkedList } from '../../ui/LinkedList';
import { LinkedSection } from '../../ui/LinkedSection';
import layout from '../../ui/layout.module.css';
import { Row } from '../../ui/Row';
import { ReportButton } from '../reports/Report';
import { Release } from './Release';

type App = Output<'getApp'>;

export const RELEASES_PER_PAGE = 5;

/** The latest release, and the history on request or when the address leads to it. */
export function ReleaseSection({ app }: { app: App }): ReactNode {
  const t = useReleaseWords();
  const { applicationId: id, latestRelease, publisher } = app;
  const myPublisherId = useProfile()?.publisherId;
  const isOwn = publisher !== null && publisher.id === myPublisherId;
  const [tab] = useParam('tab');
  const [wasAsked, setWasAsked] = useState(false);
  const linkedId = useLinkedId('release');
  const linked = useLinkedCall('getRelease', linkedId, ({ applicationId }) => applicationId === id);
  const isLinked = tab === 'releases' || linkedId !== undefined;
  const releases = useList(
    'listReleases',
    Boolean(latestRelease ?? linkedId) && { id, pageSize: RELEASES_PER_PAGE },
  );
  if (!latestRelease && !linkedId) return null;

  // After a failure the count is unknown, and the history itself offers to try again.
  const showsHistory = !latestRelease || isLinked || wasAsked || releases.query.isError;
  const earlierCount = (releases.total ?? 1) - 1;
  const show = (release: NonNullable<App['latestRelease']>): ReactElement => (
    <Release
      release={release}
      actions={!isOwn && <ReportButton targetType="release" targetId={release.id} />}
    />
  );
  return (
    <LinkedSection
      tab="releases"
      item="release"
      title={t.whatIsNew}
      action={
        isOwn && (
          <LinkButton look="plain" to={`/My/develop?app=${id}&tab=releases`}>
            {t.publish}
          </LinkButton>
        )
      }
    >
      {showsHistory ? (
        <LinkedList list={releases} linked={linked} gone={t.releaseGone} empty={null} waitsForTap>
          {show}
        </LinkedList>
      ) : (
        <div className={layout.rows}>
          {show(latestRelease)}
          {earlierCount > 0 && (
            <Row icon={History} title={t.earlier(earlierCount)} onClick={() => setWasAsked(true)} />
          )}
        </div>
      )}
    </LinkedSection>
  );
}
