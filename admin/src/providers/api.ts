import {
  type Client,
  createClient,
  createTransport,
  type Transport,
  type TransportOptions,
} from '@plaza/shared-api';
import { currentLanguage } from '../i18n/provider';
import { showNotice } from './notices';

export const API_BASE: string = import.meta.env.VITE_API_BASE ?? '';

const options: TransportOptions = {
  base: API_BASE,
  as: 'staff',
  language: currentLanguage,
  onNotice: showNotice,
};

export const transport: Transport = createTransport(options);
export const api: Client = createClient(transport);

/** For calls that nobody asked for, and for callers that show each failure in place. */
export const quietApi: Client = createClient(createTransport({ ...options, onNotice: () => {} }));
