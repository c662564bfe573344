import { describeFault, type Fault, type Localized } from '@plaza/shared-api';
import { faultOf } from '../../platform/fetching/fault';
import type { Fetcher } from '../../platform/fetching/fetcher';
import { both } from '../../platform/in-both-languages';
import type { Proof } from './queries';

const FILE_BYTES = 16 * 1024;
const QUOTED_LENGTH = 80;

export interface Places {
  value: string;
  recordName: string;
  fileUrl: string;
}

export const placesOf = ({ domain, token }: Pick<Proof, 'domain' | 'token'>): Places => ({
  value: `plaza-verification=${token}`,
  recordName: `_plaza.${domain}`,
  fileUrl: `https://${domain}/.well-known/plaza-verification.txt`,
});

interface Finding {
  isProof: boolean;
  words: Localized;
}

const hit = (chinese: string, english: string): Finding => ({ isProof: true, words: both(chinese, english) });
const miss = (chinese: string, english: string): Finding => ({
  isProof: false,
  words: both(chinese, english),
});

/** Some DNS panels keep the quotation marks that people type. */
const holds = (texts: readonly string[], value: string): boolean =>
  texts.some((text) => text.trim().replace(/^"|"$/g, '') === value);

const quoted = (texts: readonly string[]): string =>
  [
    ...texts
      .join(' ')
      .replace(/[\s\p{C}]+/gu, ' ')
      .trim(),
  ]
    .slice(0, QUOTED_LENGTH)
    .join('');

function failedAt(place: string, fault: Fault): Finding {
  const [chinese, english] = describeFault(fault);
  return miss(`无法读取 ${place}：${chinese}`, `${place} could not be read. ${english}`);
}

async function lookInDns(fetcher: Fetcher, { recordName: name, value }: Places): Promise<Finding> {
  const records = await fetcher.readTxt(name).catch(faultOf);
  if (!Array.isArray(records))
    return miss(
      `查询 ${name} 时，域名服务器没有应答或出错。`,
      `The name servers of ${name} failed, or did not answer.`,
    );
  if (holds(records, value)) return hit(`${name} 的 TXT 记录正确。`, `The TXT record of ${name} is right.`);
  if (records.length === 0)
    return miss(
      `${name} 没有 TXT 记录。新记录可能需要几分钟到几小时才能生效。`,
      `${name} has no TXT record. A new one can take from minutes to hours to appear.`,
    );
  return miss(
    `${name} 的 TXT 记录是“${quoted(records)}”，不是所需的值。`,
    `The TXT record of ${name} reads “${quoted(records)}”, which is not the value.`,
  );
}

async function lookInFile(fetcher: Fetcher, { fileUrl: url, value }: Places): Promise<Finding> {
  const file = await fetcher
    .get(url, { accept: 'text/plain', maxBytes: FILE_BYTES, mayBeCut: true })
    .catch(faultOf);
  if ('cause' in file) return failedAt(url, file);
  if (file.hasLeftHost || file.url.origin !== new URL(url).origin)
    return miss(
      `${url} 被重定向到了别的主机（最终到达 ${file.url.origin}），不能作为证明。`,
      `${url} redirects by way of another host, to ${file.url.origin}. That proves nothing.`,
    );
  const lines = new TextDecoder().decode(file.bytes).split('\n');
  if (holds(lines, value)) return hit(`${url} 的内容正确。`, `${url} holds the value.`);
  return miss(
    `${url} 的开头是“${quoted(lines)}”，没有哪一行是所需的值。`,
    `${url} starts with “${quoted(lines)}”, and no line of it is the value.`,
  );
}

export interface Outcome {
  isProved: boolean;
  findings: Localized[];
}

/** Never inside a transaction. */
export async function lookForProof(fetcher: Fetcher, proof: Proof): Promise<Outcome> {
  const places = placesOf(proof);
  const inDns = await lookInDns(fetcher, places);
  const last = inDns.isProof ? inDns : await lookInFile(fetcher, places);
  return { isProved: last.isProof, findings: last.isProof ? [last.words] : [inDns.words, last.words] };
}
