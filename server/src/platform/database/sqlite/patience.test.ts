import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../test-support/store';
import { patienceFor } from './patience';

test.each([
  { waited: 5, logIdle: 60, givesUp: false },
  { waited: 15, logIdle: 60, givesUp: true },
  { waited: 15, logIdle: 0, givesUp: false },
  { waited: 130, logIdle: 0, givesUp: true },
])(
  'after $waited s, with the log idle for $logIdle s, a write gives up: $givesUp',
  ({ waited, logIdle, givesUp }) => {
    const file = join(temporaryFolder(), 'plaza.sqlite');
    const writtenAt = new Date(Date.now() - logIdle * 1000);
    writeFileSync(`${file}-wal`, '');
    utimesSync(`${file}-wal`, writtenAt, writtenAt);
    expect(patienceFor(file)(performance.now() - waited * 1000)).toBe(givesUp);
  },
);
