import { type Output, pagePath } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';
import { Link } from './Link';
import layout from './layout.module.css';
import { Avatar } from './Picture';
import { Time } from './Time';
import text from './text.module.css';

interface BylineProps {
  user: Output<'voteHelpful'>['user'];
  at: string;
  children?: ReactNode;
}

/** Who wrote it, and when. */
export function Byline({ user, at, children }: BylineProps): ReactElement {
  return (
    <div className={layout.spread}>
      <Link to={pagePath('user', user.id)} className={classes(layout.line, layout.grow)}>
        <Avatar url={user.avatarUrl} name={user.nickname} preset="mediumAvatar" />
        <span className={layout.tight}>
          <span className={classes(text.strong, text.oneLine)}>{user.nickname}</span>
          <Time at={at} as="ago" className={text.small} />
        </span>
      </Link>
      {children}
    </div>
  );
}
