import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { Link, type LinkProps } from './Link';

interface Look {
  look?: 'primary' | 'tinted' | 'neutral' | 'danger' | 'plain' | 'quiet';
  icon?: LucideIcon;
  /** Takes the room that is left in its line. */
  isWide?: boolean;
}

const classOf = ({ look = 'tinted', isWide }: Look): string =>
  classes(styles.button, styles[look], isWide && styles.wide);

export function Button({
  look,
  isWide,
  icon: Icon,
  children,
  ...rest
}: Look & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className={classOf({ look, isWide })} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

export function LinkButton({ look, isWide, icon: Icon, children, ...rest }: Look & LinkProps): ReactElement {
  return (
    <Link className={classOf({ look, isWide })} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className={styles.icon} aria-label={label} {...rest}>
      <Icon size={22} />
    </button>
  );
}
