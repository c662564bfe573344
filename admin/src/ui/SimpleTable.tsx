import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { FieldName } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';

interface SimpleTableProps<Name extends FieldName> {
  headings: readonly Name[];
  rows: readonly (Record<Name, ReactNode> & { key: string | number })[];
}

/** For rows that are all at hand, with no sorting or paging. */
export function SimpleTable<Name extends FieldName>({
  headings,
  rows,
}: SimpleTableProps<Name>): ReactElement {
  const t = useText();
  return (
    <Table
      size="small"
      sx={{
        '& td': { verticalAlign: 'top' },
        '& tr:last-child td': { border: 0 },
        '& tr > :first-of-type': { pl: 0 },
      }}
    >
      <TableHead>
        <TableRow>
          {headings.map((name: FieldName) => (
            <TableCell key={name}>{t(`field.${name}`)}</TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.key}>
            {headings.map((name) => (
              <TableCell key={name}>{row[name]}</TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
