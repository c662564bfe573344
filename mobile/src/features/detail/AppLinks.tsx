import { type LinkKind, linkKindNames, type Output, platformNames, textIn } from '@plaza/shared-api';
import {
  BookOpen,
  Code,
  Download,
  ExternalLink,
  HandHeart,
  type LucideIcon,
  MonitorPlay,
} from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { useLanguage } from '../../i18n/language';
import { useListingWords } from '../../i18n/listing';
import { ownPlatforms } from '../../lib/own-platforms';
import { useIsServed } from '../../lib/served';
import { LinkButton } from '../../ui/Button';
import { Host } from '../../ui/Host';
import layout from '../../ui/layout.module.css';
import { OUTSIDE_LINK } from '../../ui/outside-link';
import { Section } from '../../ui/Section';
import text from '../../ui/text.module.css';
import styles from './AppPage.module.css';

type App = Output<'getApp'>;
type MoreLink = App['links'][number];

interface AppLinksProps {
  app: App;
  /** Hears of a tap that leads to the app itself. */
  onOpen(): void;
}

const icons: Record<LinkKind, LucideIcon> = {
  download: Download,
  source: Code,
  demo: MonitorPlay,
  docs: BookOpen,
  donate: HandHeart,
};

/**
 * The download for the visitor's own device, or else the first for any. The server cannot know the device,
 * and its page must have as many buttons, so that nothing moves when the client takes over.
 */
function useMainDownload({ links }: App): { download: MoreLink | undefined; isOwn: boolean } {
  const downloads = links.filter(({ kind, platform }) => kind === 'download' && platform);
  const [own] = (useIsServed() ? [] : ownPlatforms()).flatMap((each) =>
    downloads.filter(({ platform }) => platform === each),
  );
  return { download: own ?? downloads[0], isOwn: own !== undefined };
}

function useLinkLabel(): (link: MoreLink) => string {
  const t = useListingWords();
  const language = useLanguage();
  return ({ kind, platform }) =>
    kind === 'download' && platform
      ? t.downloadFor(textIn(language, platformNames[platform]))
      : textIn(language, linkKindNames[kind]);
}

/** The download for the visitor's own device comes first. Each button shows the host that it leads to. */
export function OpenButtons({ app, onOpen }: AppLinksProps): ReactElement {
  const t = useDetailWords();
  const labelOf = useLinkLabel();
  const { download, isOwn } = useMainDownload(app);
  const downloadButton = download && (
    <LinkButton
      look={isOwn ? 'primary' : 'neutral'}
      icon={Download}
      to={download.url}
      onClick={onOpen}
      {...OUTSIDE_LINK}
    >
      <span className={styles.download}>
        {labelOf(download)} <Host link={download.url} />
      </span>
    </LinkButton>
  );
  return (
    <Fragment key={String(isOwn)}>
      {isOwn && downloadButton}
      <LinkButton
        look={isOwn ? 'tinted' : 'primary'}
        icon={ExternalLink}
        to={app.link}
        onClick={onOpen}
        {...OUTSIDE_LINK}
      >
        <span className={text.unbroken}>{t.open} ·</span> <Host link={app.link} />
      </LinkButton>
      {!isOwn && downloadButton}
    </Fragment>
  );
}

export function MoreLinks({ app, onOpen }: AppLinksProps): ReactNode {
  const t = useListingWords();
  const labelOf = useLinkLabel();
  const { download } = useMainDownload(app);
  const links = app.links.filter((link) => link !== download);
  return (
    links.length > 0 && (
      <Section title={t.links}>
        <div key={download?.url} className={layout.rows}>
          {links.map((link) => {
            const Icon = icons[link.kind];
            return (
              <a
                key={JSON.stringify(link)}
                href={link.url}
                className={styles.link}
                onClick={link.kind === 'download' ? onOpen : undefined}
                {...OUTSIDE_LINK}
              >
                <Icon size={20} />
                <span className={layout.grow}>
                  {labelOf(link)}{' '}
                  <span className={text.small}>
                    <Host link={link.url} />
                  </span>
                </span>
                <ExternalLink size={16} />
              </a>
            );
          })}
        </div>
      </Section>
    )
  );
}
