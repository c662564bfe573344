import { isInAppPath, limits } from '@plaza/shared-api';
import { Download } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';
import { useAccountWords } from '../../i18n/account';
import { useDetailWords } from '../../i18n/detail';
import { useWords } from '../../i18n/dictionary';
import { saveFile } from '../../lib/browser';
import { toId, useParam } from '../../lib/navigation';
import { useCall } from '../../lib/queries';
import { useSiteName } from '../../lib/site';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Picture } from '../../ui/Picture';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import styles from './QrCodePage.module.css';

const MODULE_PIXELS = 16;
const MAX_PATH_LENGTH = limits.link / 4;

/** WeChat downloads nothing that a page has made. It saves an image that is held, and never a canvas. */
const canDownload = (): boolean => !navigator.userAgent.includes('MicroMessenger');

/** Gives a PNG, as a `data:` address. */
function draw(url: string): string | undefined {
  const canvas = document.createElement('canvas');
  const { data, size } = encode(url, { ecc: 'M', border: 4 });
  canvas.width = size * MODULE_PIXELS;
  canvas.height = canvas.width;
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x * MODULE_PIXELS, y * MODULE_PIXELS, MODULE_PIXELS, MODULE_PIXELS);
    }
  }
  return canvas.toDataURL();
}

function CommunityCode({ id }: { id: number }): ReactElement {
  const t = useAccountWords();
  return (
    <Loaded query={useCall('getBanner', { id })}>
      {({ title, qrCodeImageUrl }) =>
        qrCodeImageUrl && (
          <div className={classes(layout.card, layout.centred)}>
            <h2 className={text.heading}>{title}</h2>
            <Picture url={qrCodeImageUrl} preset="largeContent" alt={t.scanToJoin} className={styles.code} />
            <p className={text.muted}>{t.scanToJoin}</p>
          </div>
        )
      }
    </Loaded>
  );
}

export function QrCodePage(): ReactElement {
  const t = useWords(useAccountWords, useDetailWords);
  const siteName = useSiteName();
  const bannerId = toId(useParam('banner')[0]);
  const [path] = useParam('path');
  const url = location.origin + (isInAppPath(path) && path.length < MAX_PATH_LENGTH ? path : '/');
  const image = useMemo(() => draw(url), [url]);
  return (
    <Page width="form" title={t.qrCode}>
      {bannerId && <CommunityCode id={bannerId} />}
      <div className={classes(layout.card, layout.centred)}>
        <h2 className={text.heading}>{siteName}</h2>
        <img src={image} className={styles.code} alt={t.scanToOpen} />
        <p className={text.muted}>{url}</p>
        {image && canDownload() && (
          <Button icon={Download} onClick={() => saveFile('qr-code.png', image)}>
            {t.saveImage}
          </Button>
        )}
        <p className={text.small}>{t.holdToSave}</p>
      </div>
    </Page>
  );
}
