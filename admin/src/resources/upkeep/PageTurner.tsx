import { Pagination } from '@mui/material';
import type { Page } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

/** For a short list outside react-admin's own. It shows nothing while one page holds it all. */
export function PageTurner({ of, onTurn }: { of: Page<unknown>; onTurn: (page: number) => void }): ReactNode {
  const translate = useTranslate();
  return (
    of.total > of.pageSize && (
      <Pagination
        size="small"
        count={Math.ceil(of.total / of.pageSize)}
        page={of.page}
        onChange={(_, page) => onTurn(page)}
        getItemAriaLabel={(type, page) => translate(`ra.navigation.${type}`, { page })}
        sx={{ alignSelf: 'flex-end', justifySelf: 'end' }}
      />
    )
  );
}
