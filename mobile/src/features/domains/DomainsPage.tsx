import type { ReactElement } from 'react';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useDomainWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { askFirst } from '../../lib/confirm';
import { useCall } from '../../lib/queries';
import { useAction } from '../../lib/use-action';
import { useDraftForm } from '../../lib/use-draft-form';
import { Button } from '../../ui/Button';
import { DraftForm } from '../../ui/DraftForm';
import { Field } from '../../ui/Field';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import text from '../../ui/text.module.css';
import { DomainProof } from './DomainProof';

export function DomainsPage(): ReactElement {
  const t = useWords(useCommonWords, useDomainWords);
  const removing = useAction((id: number) => api.removeDomain({ id }));
  const form = useDraftForm({
    name: 'domain',
    saved: { domain: '' },
    send: ({ values }, once) => api.addDomain(values, once),
    onDone() {},
  });
  return (
    <Page title={t.domains} width="form">
      <p className={text.muted}>{t.domainsWhy}</p>
      <Loaded query={useCall('listMyDomains')}>
        {(proofs) =>
          proofs.map((proof) => {
            const title = t.removeDomain(proof.domain);
            const onConfirm = (): void => removing.mutate(proof.id);
            return (
              <div key={proof.id} className={layout.card}>
                <DomainProof proof={proof} />
                <Button
                  look="quiet"
                  onClick={() => askFirst({ title, detail: t.removeDetail, action: t.delete, onConfirm })}
                >
                  {title}
                </Button>
              </div>
            );
          })
        }
      </Loaded>
      <div className={layout.card}>
        <DraftForm form={form} action={t.addDomain}>
          <Field label={t.domain} inputMode="url" placeholder="example.com" {...form.bind('domain')} />
        </DraftForm>
      </div>
    </Page>
  );
}
