import type { ReactNode } from 'react';
import { useIsWide } from '../lib/browser';

/** Its children must also hide themselves from a phone by CSS, since a page from the server always has them. */
export const WideOnly = ({ children }: { children: ReactNode }): ReactNode => useIsWide() && children;
