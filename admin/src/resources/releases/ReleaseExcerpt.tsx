import { translated } from '@plaza/shared-api';
import { plainText } from '@plaza/shared-api/markdown';
import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/use-text';
import { Muted, Prose } from '../../ui/text';
import type { Release } from './release-values';

export function ReleaseExcerpt({ release }: { release: Release }): ReactNode {
  const notes = translated(release, 'notes', useLanguage());
  return (
    notes && (
      <Muted>
        <Prose lines={2}>{plainText(notes)}</Prose>
      </Muted>
    )
  );
}
