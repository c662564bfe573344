import type { Output } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useDomainWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { useAction } from '../../lib/use-action';
import { Callout, Tag } from '../../ui/Badges';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Copyable } from '../../ui/Copyable';
import layout from '../../ui/layout.module.css';
import { Time } from '../../ui/Time';
import text from '../../ui/text.module.css';

type Proof = Output<'addDomain'>;

const tones = { unproved: 'neutral', proved: 'accent', failing: 'warning' } as const;

function Instructions({ proof }: { proof: Proof }): ReactElement {
  const t = useDomainWords();
  const [method, setMethod] = useState<'dns' | 'file'>('dns');
  const checking = useAction(() => api.checkDomain({ id: proof.id }));
  const isDns = method === 'dns';
  return (
    <>
      <Choices
        look="segments"
        label={t.method}
        value={method}
        onChange={(chosen: typeof method) => setMethod(chosen)}
        options={[
          ['dns', t.dns],
          ['file', t.file],
        ]}
      />
      <p className={text.muted}>{isDns ? t.dnsHelp : t.fileHelp}</p>
      <Copyable label={isDns ? t.recordName : t.fileUrl}>{isDns ? proof.recordName : proof.fileUrl}</Copyable>
      <Copyable label={isDns ? t.recordValue : t.fileContent}>{proof.value}</Copyable>
      <Button disabled={checking.isPending} onClick={() => checking.mutate()}>
        {checking.isPending ? t.checking : t.checkNow}
      </Button>
    </>
  );
}

/** One domain: how to prove it, and what the last check found. */
export function DomainProof({ proof }: { proof: Proof }): ReactElement {
  const t = useDomainWords();
  const { domain, state, findings, checkedAt } = proof;
  const [showsValues, setShowsValues] = useState(false);
  return (
    <section className={layout.stack} aria-label={domain}>
      <div className={layout.spread}>
        <p className={text.strong}>{domain}</p>
        <Tag tone={tones[state]}>{t[state]}</Tag>
      </div>
      {(state !== 'proved' || showsValues) && <Instructions proof={proof} />}
      <div role="status" hidden={!checkedAt}>
        {checkedAt && (
          <Callout tone={proof.wasFound ? 'accent' : 'warning'}>
            {findings.map((finding) => (
              <p key={finding}>{finding}</p>
            ))}
            <Time at={checkedAt} as="moment" within={t.checked} />
          </Callout>
        )}
      </div>
      {state === 'proved' && !showsValues && (
        <Button look="quiet" onClick={() => setShowsValues(true)}>
          {t.showValues}
        </Button>
      )}
    </section>
  );
}
