import { render } from '@testing-library/react';
import { App } from '../App';

export function openAt(route: string): void {
  window.location.hash = route;
  render(<App />);
}
