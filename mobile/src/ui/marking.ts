import { createContext, type ReactNode } from 'react';

/** Search results give their rows a way to mark what matched. */
export const Marking = createContext((text: string): ReactNode => text);
