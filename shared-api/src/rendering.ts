import type { CallName } from './calls';
import type { Language } from './language';
import type { Input, Output } from './types';

// All that the server and the mobile client's built renderer know of each other.

/** Makes a public call as a guest. It rejects with an `ApiError`. */
export type AskAsGuest = <Name extends CallName>(
  name: Name,
  input: Input<Name>,
  language: Language,
) => Promise<Output<Name>>;

export interface PageRequest {
  /** The client's `index.html`. */
  shell: string;
  /** The path, with its query. */
  url: string;
  origin: string;
  headers: { 'accept-language'?: string; cookie?: string };
  ask: AskAsGuest;
}

export type RenderedPage = { status: number; html: string } | { movedTo: string };

export interface Renderer {
  renderPage(request: PageRequest): Promise<RenderedPage>;
}
