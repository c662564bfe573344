import { isInAppPath, type Row } from '@plaza/shared-api';
import { QrCode } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useHomeWords } from '../../i18n/home';
import { useTranslated } from '../../i18n/translated';
import { ignoreFailure, quietApi } from '../../lib/api';
import { useOnSight } from '../../lib/browser';
import { Link } from '../../ui/Link';
import { NEW_TAB } from '../../ui/outside-link';
import { FIRST_PICTURE, Picture } from '../../ui/Picture';
import { Rail } from '../../ui/Rail';
import styles from './Banners.module.css';

const WIDE_WIDTH = 1280;

type Banner = Row<'listBanners'>;

function Slide({ banner, isFirst }: { banner: Banner; isFirst: boolean }): ReactElement {
  const t = useHomeWords();
  const translated = useTranslated();
  const title = translated(banner, 'title');
  const count = (kind: 'view' | 'open'): void =>
    ignoreFailure(quietApi.countVisit({ targetType: 'banner', targetId: banner.id, kind }));
  const wasSeen = useRef(false);
  const ref = useOnSight(
    () => {
      if (!wasSeen.current) count('view');
      wasSeen.current = true;
    },
    { threshold: 0.6 },
  );
  const qrPath = banner.qrCodeImageUrl && `/QrCode?banner=${banner.id}`;
  const to = banner.link ?? qrPath;
  const content = (
    <>
      <Picture
        url={translated(banner, 'imageUrl')}
        preset="largeContent"
        wideWidth={WIDE_WIDTH}
        className={styles.image}
        fetchPriority="low"
        {...(isFirst && FIRST_PICTURE)}
      />
      <span className={styles.caption}>{title}</span>
    </>
  );
  return (
    <div ref={ref} className={styles.slide}>
      {to ? (
        <Link
          to={to}
          className={styles.link}
          onClick={() => count('open')}
          {...(!isInAppPath(to) && NEW_TAB)}
        >
          {content}
        </Link>
      ) : (
        content
      )}
      {banner.link && qrPath && (
        <Link to={qrPath} className={styles.qr} aria-label={t.qrCodeOf(title)} onClick={() => count('open')}>
          <QrCode size={20} />
        </Link>
      )}
    </div>
  );
}

/** It moves only by hand: the next banner shows at the edge, and nothing slides away under a finger. */
export function Banners({ banners }: { banners: readonly Banner[] }): ReactElement {
  return (
    // A keyboard must be able to scroll banners that have no link.
    <Rail className={styles.carousel} aria-label={useHomeWords().banners} tabIndex={0}>
      {banners.map((banner, index) => (
        <Slide key={banner.id} banner={banner} isFirst={index === 0} />
      ))}
    </Rail>
  );
}
