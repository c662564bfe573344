import { randomInt } from 'node:crypto';
import { limits } from '@plaza/shared-api';
import type { Writer } from '../platform/database/database';
import { fieldRefusal, Refusal } from '../platform/refusal';
import { sha256 } from '../platform/secrets';
import type { Settings } from '../platform/settings';
import type { Site } from '../platform/site';
import { after, DAY, HOUR, MINUTE, SECOND } from '../platform/time';
import { type Allowance, refund, spend } from '../throttle/throttle';
import { countWrongTry, deleteCodeIfRight, putCode } from './code-queries';
import { type Contact, type ContactInput, parseContact } from './contact';

const CODE_LIFETIME = 5 * MINUTE;
const MAX_WRONG_TRIES = 5;

const contactRules = [
  { max: 1, window: limits.codeResendSeconds * SECOND },
  { max: 5, window: HOUR },
  { max: 10, window: DAY },
];

const hashCode = (contact: Contact, code: string): string => sha256(`${contact.address}\n${code}`);

function allowancesFor(contact: Contact, networkAddress: string, { rates }: Settings): Allowance[] {
  const perContact = { subject: `code contact ${contact.address}`, rules: contactRules };
  if (!rates) return [perContact];
  return [
    perContact,
    { subject: `code address ${networkAddress}`, rules: [{ max: rates.addressCodesPerHour, window: HOUR }] },
    { subject: 'code site', rules: [{ max: rates.siteCodesPerDay, window: DAY }] },
  ];
}

function checkCountry({ channel, country }: Contact, { smsCountries }: Settings): void {
  if (channel !== 'sms' || smsCountries.length === 0 || (country && smsCountries.includes(country))) return;
  throw fieldRefusal('INVALID_INPUT', 'phone', {
    'zh-CN': '本站不向该国家或地区发送短信，请改用邮箱。',
    en: 'This site does not send text messages to that country. Use an e-mail address.',
  });
}

export async function sendCode(site: Site, input: ContactInput, networkAddress: string): Promise<void> {
  const contact = parseContact(input, site.settings.phoneRegion);
  checkCountry(contact, site.settings);
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const receipt = await site.database.write(async (tx) => {
    const spent = await spend(tx, allowancesFor(contact, networkAddress, site.settings));
    await putCode(tx, contact.address, hashCode(contact, code), after(tx.now, CODE_LIFETIME));
    return spent;
  });

  try {
    await site.codeSender.send({ channel: contact.channel, to: contact.address, code });
  } catch (error) {
    site.log.error({ err: error, channel: contact.channel }, 'a code could not be sent');
    // A refunded code must die too, or a broken sender would give unlimited guesses.
    await site.database.write(async (tx) => {
      await refund(tx, receipt);
      await deleteCodeIfRight(tx, contact.address, hashCode(contact, code), MAX_WRONG_TRIES);
    });
    throw new Refusal('SEND_FAILED', {
      'zh-CN': '验证码发送失败，请稍后重试。',
      en: 'The code could not be sent. Try again shortly.',
    });
  }
}

/** Runs `work` in the transaction that spends the code. If `work` refuses, the code stays usable. */
export async function withCode<Value>(
  site: Site,
  input: ContactInput & { code: string },
  work: (tx: Writer, contact: Contact) => Promise<Value>,
): Promise<Value> {
  const contact = parseContact(input, site.settings.phoneRegion);
  const outcome = await site.database.write(async (tx) => {
    if (await deleteCodeIfRight(tx, contact.address, hashCode(contact, input.code), MAX_WRONG_TRIES)) {
      return { value: await work(tx, contact) };
    }
    // Returning, not throwing, commits the failed try.
    await countWrongTry(tx, contact.address);
    return undefined;
  });
  if (outcome) return outcome.value;
  throw fieldRefusal('WRONG_CODE', 'code', {
    'zh-CN': '验证码不正确或已失效，请检查或重新获取。',
    en: 'That code is wrong or no longer valid. Check it, or ask for a new one.',
  });
}
