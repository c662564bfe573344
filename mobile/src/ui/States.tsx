import type { ApiError } from '@plaza/shared-api';
import { CircleAlert, Inbox, LoaderCircle, type LucideIcon, SearchX, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { useLanguage } from '../i18n/language';
import { Button, LinkButton } from './Button';
import { classes } from './classes';
import styles from './States.module.css';
import text from './text.module.css';

export function Loading(): ReactElement {
  return (
    <div className={styles.state} role="status">
      <LoaderCircle className={styles.spinner} size={24} />
      <p className={text.muted}>
        <span lang="zh-CN">加载中...</span>
        {useLanguage() === 'en' && (
          <>
            <br />
            Loading
          </>
        )}
      </p>
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  detail?: string;
  action?: ReactNode;
  isCompact?: boolean;
}

export function Empty({ icon: Icon = Inbox, title, detail, action, isCompact }: EmptyProps): ReactElement {
  return (
    <div className={classes(styles.state, isCompact && styles.compact)}>
      <span className={styles.badge}>
        <Icon size={26} />
      </span>
      <p className={text.strong}>{title}</p>
      {detail && <p className={text.muted}>{detail}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

export function Missing({ title, detail }: { title: string; detail: string }): ReactElement {
  return (
    <Empty
      icon={SearchX}
      title={title}
      detail={detail}
      action={<LinkButton to="/Home">{useCommonWords().goHome}</LinkButton>}
    />
  );
}

export function Failure({ detail, onRetry }: { detail: string; onRetry(): void }): ReactElement {
  const t = useCommonWords();
  return (
    <Empty
      icon={CircleAlert}
      title={t.failed}
      detail={detail}
      action={<Button onClick={onRetry}>{t.retry}</Button>}
    />
  );
}

interface Loadable<Data> {
  data: Data | undefined;
  error: ApiError | null;
  isPaused: boolean;
  isFetching: boolean;
  refetch(): unknown;
}

/** Shows a query's data, or its loading, offline, gone or failed state. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Loadable<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  const t = useCommonWords();
  // Before the data: what was loaded earlier may have been taken down since.
  if (query.error?.status === 404) return <Missing title={t.gone} detail={t.goneDetail} />;
  if (query.data !== undefined) return children(query.data);
  if (query.isPaused) return <Empty icon={WifiOff} title={t.offline} detail={t.offlineDetail} />;
  if (query.error && !query.isFetching)
    return <Failure detail={query.error.message} onRetry={() => query.refetch()} />;
  return <Loading />;
}
