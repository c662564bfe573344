import { iconPath, shapeOf } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useSite } from '../lib/site';
import { classes } from './classes';
import styles from './Logo.module.css';
import { Picture } from './Picture';

/** The operator's logo in its own shape, or else the default icon in their colour. */
export function Logo({ className }: { className?: string }): ReactElement {
  const { logoUrl = null, accentColor = null } = useSite() ?? {};
  return logoUrl ? (
    <Picture
      url={logoUrl}
      preset="mediumContent"
      loading="eager"
      className={classes(styles.logo, className)}
      {...shapeOf(logoUrl)}
    />
  ) : (
    <img
      src={iconPath('icon.svg', { logoUrl, accentColor })}
      alt=""
      width={28}
      height={28}
      fetchPriority="low"
      className={classes(styles.logo, className)}
    />
  );
}
