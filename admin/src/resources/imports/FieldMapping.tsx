import { Box, FormControlLabel, Stack, Switch, TextField } from '@mui/material';
import { type ImportColumn, importColumns } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { Section } from '../../ui/Page';
import { SimpleTable } from '../../ui/SimpleTable';
import { Muted, NOTHING, Prose } from '../../ui/text';
import { useColumnLabel } from './columns';
import type { Choices, Report } from './use-import';

interface FieldMappingProps {
  fields: Report['fields'];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** What each field of the file is taken for, and the choices that go with it. */
export function FieldMapping({ fields, choices, onChange }: FieldMappingProps): ReactElement {
  const t = useText();
  const labelOf = useColumnLabel();
  const current = fields.map((field) => ({
    ...field,
    ...choices.map.find(({ name }) => name === field.name),
  }));

  function choose(name: string, column: ImportColumn | null): void {
    // A column comes from one field, so whichever had it lets go.
    const displaced = current.filter((field) => column && field.column === column && field.name !== name);
    const changes = [...displaced.map((field) => ({ name: field.name, column: null })), { name, column }];
    const others = choices.map.filter((entry) => !changes.some((change) => change.name === entry.name));
    onChange({ ...choices, map: [...others, ...changes] });
  }

  const rows = current.map(({ name, column, sample }) => ({
    key: name,
    field: <Prose lines={1}>{name}</Prose>,
    sample: (
      <Muted>
        <Prose lines={1}>{sample || NOTHING}</Prose>
      </Muted>
    ),
    readAs: (
      <TextField
        select
        fullWidth
        size="small"
        margin="none"
        variant="outlined"
        value={column ?? ''}
        onChange={({ target }) => choose(name, (target.value as ImportColumn) || null)}
        slotProps={{
          select: { native: true },
          htmlInput: { 'aria-label': t('import.readFieldAs', { name }) },
        }}
      >
        <option value="">{t('import.ignore')}</option>
        {importColumns.map((each) => (
          <option key={each} value={each}>
            {labelOf(each)}
          </option>
        ))}
      </TextField>
    ),
  }));

  return (
    <Section title={t('import.fields')}>
      <Muted>{t('import.fieldsHelp')}</Muted>
      <Box
        sx={{
          '& table': { tableLayout: 'fixed' },
          '& th:first-of-type, & th:last-of-type': { width: '26%' },
          '&& td': { verticalAlign: 'middle', py: 0.5 },
        }}
      >
        <SimpleTable headings={['field', 'sample', 'readAs']} rows={rows} />
      </Box>
      <Stack direction="row" sx={{ gap: 3, alignItems: 'center', flexWrap: 'wrap' }}>
        <TextField
          size="small"
          variant="outlined"
          label={t('import.fallbackCategory')}
          value={choices.category ?? ''}
          onChange={({ target }) => onChange({ ...choices, category: target.value || null })}
          sx={{ width: 360 }}
        />
        <FormControlLabel
          label={t('import.keepOwned')}
          control={
            <Switch
              checked={choices.keepOwned}
              onChange={(_, keepOwned) => onChange({ ...choices, keepOwned })}
            />
          }
        />
      </Stack>
    </Section>
  );
}
