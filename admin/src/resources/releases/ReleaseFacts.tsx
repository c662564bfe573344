import type { ReactElement } from 'react';
import { forJudging } from '../../ui/Formatted';
import { Day, Facts } from '../../ui/text';
import type { Release } from './release-values';

export function ReleaseFacts({ release }: { release: Release }): ReactElement {
  return (
    <Facts
      facts={{
        version: release.version,
        releasedAt: <Day value={release.releasedAt} />,
        notes: forJudging(release.notes),
        notesZh: forJudging(release.notesZh),
        notesEn: forJudging(release.notesEn),
      }}
    />
  );
}
