import { z } from 'zod';
import type { SchemasFor } from '../call-schema';
import { id, optionalImage, optionalText, refuse, text } from '../fields';
import { limits } from '../limits';
import type { userCalls } from './calls';

const MAX_EMAIL_LENGTH = 254;
const MAX_PHONE_LENGTH = 40;

/** Exactly one of the two. The server normalises it, because the default region is one of its settings. */
export const contact = z
  .object({ phone: optionalText(MAX_PHONE_LENGTH), email: optionalText(MAX_EMAIL_LENGTH) })
  .superRefine(({ phone, email }, context) => {
    if (Boolean(phone) === Boolean(email)) refuse(context, { rule: 'oneContact' }, ['phone']);
    else if (email && !z.regexes.email.test(email.normalize('NFKC')))
      refuse(context, { rule: 'email' }, ['email']);
  });

const code = z
  .string()
  .trim()
  .superRefine((value, context) => {
    if (!/^\d{6}$/.test(value)) refuse(context, { rule: 'code' });
  });

const nickname = text(limits.nickname);

const profile = z.object({
  id,
  nickname: z.string(),
  avatarUrl: z.string().nullable(),
  bio: z.string().nullable(),
  isDevMode: z.boolean(),
  publisherId: id.nullable().describe('Set while the user owns an approved publisher.'),
});

export const userSchemas = {
  sendCode: {
    summary: 'Send a six-digit code to a phone or an e-mail address',
    input: contact,
    output: z.null(),
  },
  signUp: {
    summary: 'Create an account and sign in',
    input: contact.safeExtend({ code, nickname }),
    output: profile,
  },
  signIn: { summary: 'Sign in with a code', input: contact.safeExtend({ code }), output: profile },
  signOut: { summary: 'Sign out', output: z.null() },
  getProfile: { summary: 'My profile, or null for a guest', output: profile.nullable() },
  updateProfile: {
    summary: 'Change my profile',
    input: z.object({
      nickname: nickname.optional(),
      avatarUrl: optionalImage,
      bio: optionalText(limits.bio, { multiline: true }),
    }),
    output: profile,
  },
  getRandomNickname: { summary: 'Suggest a nickname', output: z.object({ nickname: z.string() }) },
  switchMode: {
    summary: 'Switch between user and developer mode',
    output: z.object({ isDevMode: z.boolean() }),
  },
} as const satisfies SchemasFor<typeof userCalls>;
