import { releasePath } from '@plaza/shared-api';
import { both } from '../../platform/in-both-languages';
import { found } from '../../platform/refusal';
import { type ContentKind, everyoneIf, paragraphs } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { findOwnerId } from '../publishers/queries';
import { announceRelease } from './manage';
import { deleteReleases, findRelease, moderateRelease } from './queries';

const releaseKind: ContentKind = {
  label: both('版本更新', 'release'),
  moderate: moderateRelease,
  announce: async (tx, id) => announceRelease(tx, found(await findRelease(tx, id)).appId),
  async find(db, id) {
    const release = await findRelease(db, id);
    if (!release) return undefined;
    const { app, publisherId, moderation } = release;
    return {
      title: `${app.title} ${release.version}`,
      text: paragraphs(release.notes, release.notesZh, release.notesEn),
      moderation,
      version: release.revision,
      authorId: publisherId && (await findOwnerId(db, publisherId)),
      audience: everyoneIf(release.isPublic),
      page: releasePath(release),
      context: app.title,
    };
  },
};

export const releaseDomain = {
  kinds: { release: releaseKind },
  tables: {
    releases: {
      audited: { as: 'release', nameColumn: 'version' },
      ofPublisher: { by: 'publisherId', erase: (tx, id) => deleteReleases(tx, 'publisherId', id) },
    },
    feedMarks: { key: ['appId', 'mark'] },
  },
} satisfies DomainDescription;
