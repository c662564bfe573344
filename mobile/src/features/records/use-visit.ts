import type { Input } from '@plaza/shared-api';
import { useEffect } from 'react';
import { ignoreFailure, quietApi, refresh } from '../../lib/api';
import { useActiveUser } from '../../lib/session';

type Target = Pick<Input<'createComment'>, 'targetType' | 'targetId'>;

/** Counts a view of the page, and leaves a footprint for a user who keeps them. Gives what counts an "open". */
export function useVisit({ targetType, targetId }: Target, publisherId: number | undefined): () => void {
  const user = useActiveUser();
  const leavesFootprints = user?.isFootprintPaused === false;
  const isOwner = publisherId !== undefined && user?.publisherId === publisherId;
  useEffect(() => {
    if (!isOwner) ignoreFailure(quietApi.countVisit({ targetType, targetId }));
  }, [targetType, targetId, isOwner]);
  useEffect(() => {
    if (!leavesFootprints || targetType === 'publisher') return;
    const leaving =
      targetType === 'app'
        ? quietApi.recordAppVisit({ applicationId: targetId })
        : quietApi.addRecord({ recordType: 'contentFootprint', targetType, targetId });
    ignoreFailure(leaving.then(() => refresh('listFootprints', 'getLatestRecords', 'getUserStats')));
  }, [targetType, targetId, leavesFootprints]);
  return () => {
    if (!isOwner) ignoreFailure(quietApi.countVisit({ targetType, targetId, kind: 'open' }));
  };
}
