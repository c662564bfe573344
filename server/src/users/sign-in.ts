import type { ParsedInput } from '@plaza/shared-api';
import type { Writer } from '../platform/database/database';
import type { SessionCookie } from '../platform/http/handler';
import { fieldRefusal, Refusal } from '../platform/refusal';
import type { Site } from '../platform/site';
import { startSession } from '../sessions/sessions';
import { withCode } from './codes';
import { findUserIdByContact, insertUser, type Profile, readProfile } from './queries';

export interface SignedIn {
  profile: Profile;
  cookie: SessionCookie;
}

async function enter(tx: Writer, userId: number): Promise<SignedIn> {
  return { profile: await readProfile(tx, userId), cookie: await startSession(tx, { userId }) };
}

export function signUp(site: Site, input: ParsedInput<'signUp'>): Promise<SignedIn> {
  return withCode(site, input, async (tx, contact) => {
    if (await findUserIdByContact(tx, contact.address)) {
      throw fieldRefusal('CONTACT_TAKEN', contact.field, {
        'zh-CN': '该手机号或邮箱已注册，请直接登录。',
        en: 'This phone number or e-mail address already has an account. Sign in instead.',
      });
    }
    return enter(tx, await insertUser(tx, contact.address, input.nickname));
  });
}

export function signIn(site: Site, input: ParsedInput<'signIn'>): Promise<SignedIn> {
  return withCode(site, input, async (tx, contact) => {
    const userId = await findUserIdByContact(tx, contact.address);
    if (userId) return enter(tx, userId);
    throw new Refusal('NO_ACCOUNT', {
      'zh-CN': '还没有账号。用同一个验证码即可完成注册。',
      en: 'There is no account yet. You can sign up with the same code.',
    });
  });
}
