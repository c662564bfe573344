import { Box, Card, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useText } from '../../i18n/use-text';
import { BeforeAndAfter } from '../../ui/BeforeAndAfter';
import { Figure } from '../../ui/Figure';
import { Section } from '../../ui/Page';
import { SimpleTable } from '../../ui/SimpleTable';
import { Tag } from '../../ui/Tag';
import { Facts, Muted, NOTHING } from '../../ui/text';
import { useColumnLabel } from './columns';
import type { Report } from './use-import';

const counts = ['created', 'updated', 'unchanged', 'duplicates', 'invalid'] as const;
const rareCounts = ['skipped', 'kept'] as const;

const placeOf = ({ file, row }: { file?: string; row: number | null }): string =>
  [file, row].filter(Boolean).join(': ');

function ScrollingSection({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Section title={title}>
      <Box tabIndex={0} sx={{ maxHeight: 360, overflowY: 'auto' }}>
        {children}
      </Box>
    </Section>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: Report['errors'] }): ReactNode {
  const rows = remarks.map(({ column, message, ...place }, key) => ({
    key,
    row: placeOf(place) || NOTHING,
    column: column ?? NOTHING,
    problem: message,
  }));
  return (
    rows.length > 0 && (
      <ScrollingSection title={title}>
        <SimpleTable headings={['row', 'column', 'problem']} rows={rows} />
      </ScrollingSection>
    )
  );
}

export function ImportCounts({ report }: { report: Report }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const shown = [...counts, ...rareCounts.filter((name) => report[name] > 0)];
  const asides = {
    newCategories: report.newCategories.join(', '),
    newPublishers: report.newPublisherCount || null,
  };
  return (
    <Card component={Stack} sx={{ p: 2, gap: 2 }}>
      <Stack direction="row" sx={{ '& > *': { flex: 1 } }}>
        {shown.map((name) => (
          <Figure key={name} label={t(`import.${name}`)} value={report[name].toLocaleString(language)} />
        ))}
      </Stack>
      {Object.values(asides).some(Boolean) && <Facts facts={asides} />}
    </Card>
  );
}

function Updates({ report }: { report: Report }): ReactNode {
  const t = useText();
  const labelOf = useColumnLabel();
  const updates = report.changes.filter(({ action }) => action === 'update');
  return (
    updates.length > 0 && (
      <ScrollingSection title={t('import.changed')}>
        {updates.map(({ title, differences, ...place }) => (
          <Box
            key={placeOf(place)}
            sx={{ mb: 2, contentVisibility: 'auto', containIntrinsicSize: 'auto 100px' }}
          >
            <Typography variant="subtitle2" component="h3">
              {title}
            </Typography>
            <BeforeAndAfter
              changes={differences.map(({ column, ...texts }) => ({ label: labelOf(column), ...texts }))}
            />
          </Box>
        ))}
        {report.updated > updates.length && (
          <Muted>{t('import.moreChanged', { count: report.updated - updates.length })}</Muted>
        )}
      </ScrollingSection>
    )
  );
}

/** `children` stand after the errors and warnings, which often tell what to change in them. */
export function ImportDetails({ report, children }: { report: Report; children: ReactNode }): ReactElement {
  const t = useText();
  const samples = report.changes
    .filter(({ action }) => action !== 'update')
    .map(({ action, title, ...place }) => ({
      key: placeOf(place),
      row: placeOf(place),
      title,
      action: <Tag tone={action === 'create' ? 'success' : undefined}>{t(`importAction.${action}`)}</Tag>,
    }));
  return (
    <>
      <Remarks title={t('import.errors')} remarks={report.errors} />
      <Remarks title={t('import.warnings')} remarks={report.warnings} />
      {children}
      <Updates report={report} />
      {samples.length > 0 && (
        <ScrollingSection title={t('import.sample')}>
          <SimpleTable headings={['row', 'action', 'title']} rows={samples} />
        </ScrollingSection>
      )}
    </>
  );
}
