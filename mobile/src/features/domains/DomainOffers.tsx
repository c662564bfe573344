import type { ReactElement } from 'react';
import { useDomainWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { useCall } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/States';
import { DomainProof } from './DomainProof';

/** Each of these domains: its proof if I have begun one, and otherwise a button that begins it. */
export function DomainOffers({ domains }: { domains: readonly string[] }): ReactElement {
  const t = useDomainWords();
  const adding = useAction((domain: string, once) => api.addDomain({ domain }, once));
  return (
    <Loaded query={useCall('listMyDomains')}>
      {(proofs) =>
        domains.map((domain) => {
          const proof = proofs.find((each) => each.domain === domain);
          if (proof) return <DomainProof key={domain} proof={proof} />;
          const isCovered = proofs.some(
            (each) => each.state === 'proved' && domain.endsWith(`.${each.domain}`),
          );
          return (
            !isCovered && (
              <Button key={domain} disabled={adding.isPending} onClick={() => adding.mutate(domain)}>
                {t.prove(domain)}
              </Button>
            )
          );
        })
      }
    </Loaded>
  );
}
