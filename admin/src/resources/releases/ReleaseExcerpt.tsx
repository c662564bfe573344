import { translated } from '@plaza/shared-api';
import { plainText } from '@plaza/shared-api/markdown';
import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/use-text';
import { Muted, Prose } from '../../ui/text';
import type { Release } from './release-values';

/** Notes are mostly lists, whose items would run together on one line. */
const excerptOf = (notes: string): string => notes.split('\n', 12).map(plainText).filter(Boolean).join(' · ');

export function ReleaseExcerpt({ release }: { release: Release }): ReactNode {
  const notes = translated(release, 'notes', useLanguage());
  return (
    notes && (
      <Muted>
        <Prose lines={2}>{excerptOf(notes)}</Prose>
      </Muted>
    )
  );
}
