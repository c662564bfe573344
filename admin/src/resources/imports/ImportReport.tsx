import { Box, Card, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useText } from '../../i18n/use-text';
import { Figure } from '../../ui/Figure';
import { Section } from '../../ui/Page';
import { SimpleTable } from '../../ui/SimpleTable';
import { Tag } from '../../ui/Tag';
import { Facts, NOTHING } from '../../ui/text';
import type { Report } from './use-import';

const counts = ['created', 'updated', 'unchanged', 'duplicates', 'invalid'] as const;
const tones = { create: 'success', update: 'primary', duplicate: undefined } as const;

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
  const rows = remarks.map(({ row, column, message }, key) => ({
    key,
    row: row ?? NOTHING,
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

export function ImportReport({ report }: { report: Report }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const asides = {
    ignoredColumns: report.ignoredColumns.join(', '),
    newCategories: report.newCategories.join(', '),
    newPublishers: report.newPublisherCount || null,
  };
  const changes = report.changes.map(({ row, action, title, columns }) => ({
    key: row,
    row,
    title,
    action: <Tag tone={tones[action]}>{t(`importAction.${action}`)}</Tag>,
    changes: columns.join(', ') || NOTHING,
  }));
  return (
    <>
      <Card component={Stack} sx={{ p: 2, gap: 2 }}>
        <Stack direction="row" sx={{ '& > *': { flex: 1 } }}>
          {counts.map((name) => (
            <Figure key={name} label={t(`import.${name}`)} value={report[name].toLocaleString(language)} />
          ))}
        </Stack>
        {Object.values(asides).some(Boolean) && <Facts facts={asides} />}
      </Card>
      <Remarks title={t('import.errors')} remarks={report.errors} />
      <Remarks title={t('import.warnings')} remarks={report.warnings} />
      {changes.length > 0 && (
        <ScrollingSection title={t('import.sample')}>
          <SimpleTable headings={['row', 'action', 'title', 'changes']} rows={changes} />
        </ScrollingSection>
      )}
    </>
  );
}
