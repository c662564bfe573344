import { ChevronLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useCommonWords } from '../i18n/common';
import { useIsWide } from '../lib/browser';
import { useGoBack } from '../lib/navigation';
import { useSiteName } from '../lib/site';
import { IconButton } from './Button';
import { classes } from './classes';
import { Footer } from './Footer';
import styles from './Page.module.css';

export const CONTENT_ID = 'content';

export const documentTitle = (title: string, siteName: string): string =>
  title === siteName ? title : `${title} · ${siteName}`;

interface HeaderProps {
  title: string;
  /** For the browser's tab, where the title only names the kind of page. */
  subject?: string;
  /** A tab's own page has no way back. */
  isRoot?: boolean;
  lead?: ReactNode;
  actions?: ReactNode;
}

export function Header({ title, subject = title, isRoot, lead, actions }: HeaderProps): ReactElement {
  const t = useCommonWords();
  const siteName = useSiteName();
  const goBack = useGoBack();
  useEffect(() => {
    document.title = documentTitle(subject, siteName);
  }, [subject, siteName]);
  return (
    // On a wide screen, the site's own header is the banner.
    <header className={classes(styles.header, isRoot && styles.root)} role={useIsWide() ? 'none' : undefined}>
      {isRoot ? lead : <IconButton icon={ChevronLeft} label={t.back} onClick={goBack} />}
      <h1 className={styles.title}>{title}</h1>
      {actions}
    </header>
  );
}

interface PageProps extends HeaderProps {
  /** On a wide screen. `form` is the narrowest, and `text` is the default. */
  width?: 'form' | 'text' | 'full';
  /** A wide screen has the title elsewhere already, and does not show it again. */
  repeatsTitle?: boolean;
  /** Stands at the side of a wide screen, with the footer, which an endless list would keep out of reach. */
  side?: ReactNode;
  children: ReactNode;
}

export function Page({ width = 'text', repeatsTitle, side, children, ...header }: PageProps): ReactElement {
  const hasSide = useIsWide() && side;
  return (
    <>
      <div className={classes(styles.frame, styles[width], repeatsTitle && styles.untitled)}>
        {hasSide && (
          <div className={styles.side}>
            {side}
            <Footer look="side" />
          </div>
        )}
        <div className={styles.page}>
          <Header {...header} />
          <main id={CONTENT_ID} tabIndex={-1} className={styles.main}>
            {children}
          </main>
        </div>
      </div>
      <Footer look={side ? 'phone' : 'foot'} />
    </>
  );
}
