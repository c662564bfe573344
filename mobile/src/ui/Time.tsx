import type { ReactElement } from 'react';
import { useFormat } from '../i18n/format';
import { useIsServed } from '../lib/served';

interface TimeProps {
  at: string;
  as: 'ago' | 'day' | 'moment';
  /** The words around it. */
  within?(time: string): string;
  className?: string;
}

/** The server has another clock and zone than the reader, so its wording stands only until the client has taken over. */
export function Time({ at, as, within = String, className }: TimeProps): ReactElement {
  return (
    <time key={String(useIsServed())} className={className} dateTime={at} suppressHydrationWarning>
      {within(useFormat()[as](at))}
    </time>
  );
}
