import { Component, type ReactElement, type ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { Page } from '../ui/Page';
import { Failure } from '../ui/States';

/** A browser remembers a failed `import()`, so trying again takes a reload. */
function PageFailure(): ReactElement {
  const t = useCommonWords();
  return (
    <Page title={t.failed}>
      <Failure detail={t.pageFailedDetail} onRetry={() => location.reload()} />
    </Page>
  );
}

export class PageBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <PageFailure /> : this.props.children;
  }
}
