import { pagePath } from '@plaza/shared-api';
import type { Writer } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import { found } from '../../platform/refusal';
import type { ContentKind } from '../../services/descriptions/content-kind';
import type { DomainDescription } from '../../services/descriptions/domain';
import { cleaning } from '../../services/descriptions/domain';
import { deleteCodeOf, deleteExpiredCodes } from './code-queries';
import { findUser, updateUser } from './queries';

const userKind: ContentKind = {
  label: both('个人资料', 'profile'),

  moderate: null,
  async find(db, id) {
    const user = await findUser(db, id);
    return (
      user && {
        title: user.nickname,
        text: user.bio,
        images: user.avatarUrl ? [user.avatarUrl] : [],
        authorId: id,
        audience: 'everyone',
        page: pagePath('user', id),
      }
    );
  },
};

async function anonymize(tx: Writer, userId: number): Promise<void> {
  await deleteCodeOf(tx, found(await findUser(tx, userId)).contact);
  await updateUser(tx, userId, {
    contact: null,
    nickname: '',
    avatarUrl: null,
    bio: null,
    status: 'active',
    suspensionReason: null,
    suspendedUntil: null,
    hidesWords: false,
  });
}

export const userDomain = {
  kinds: { user: userKind },
  tables: {
    users: {
      trigrams: ['nickname', 'contact'],
      audited: { as: 'user', nameColumn: 'nickname' },
      ofUser: { by: 'id', download: { name: 'profile' }, erase: anonymize },
    },
    signInCodes: { key: ['contact'], backup: 'bookkeeping' },
  },
  jobs: [cleaning(deleteExpiredCodes)],
} satisfies DomainDescription;
