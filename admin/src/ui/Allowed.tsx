import type { CallName } from '@plaza/shared-api';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useMay } from '../providers/session';

/** A page for the roles that may make `call`. */
export function Allowed({ call, children }: { call: CallName | undefined; children: ReactNode }): ReactNode {
  const may = useMay();
  return call && may(call) ? children : <Navigate to="/access-denied" replace />;
}
