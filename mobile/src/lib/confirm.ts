import { createStore } from './store';

interface Question {
  title: string;
  detail?: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm(): void;
}

export const questionStore = createStore<Question | null>(null);

/** Asks before something that cannot be undone. */
export const askFirst = (question: Question): void => questionStore.set(question);
