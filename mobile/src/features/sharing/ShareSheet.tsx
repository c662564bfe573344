import { Award, Link2, QrCode, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useDetailWords } from '../../i18n/detail';
import { ignoreFailure } from '../../lib/api';
import { toastSuccess } from '../../lib/toasts';
import { Row } from '../../ui/Row';
import { Sheet } from '../../ui/Sheet';
import { BadgeSheet } from './BadgeSheet';

interface ShareSheetProps {
  title: string;
  path: string;
  hasBadge: boolean;
  onClose(): void;
}

export function ShareSheet({ title, path, hasBadge, onClose }: ShareSheetProps): ReactElement {
  const t = useDetailWords();
  const [showsBadge, setShowsBadge] = useState(false);
  const url = location.origin + path;

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(url);
    toastSuccess(t.copied);
    onClose();
  }

  if (showsBadge) return <BadgeSheet path={path} onClose={onClose} />;
  return (
    <Sheet isMenu title={t.share} onClose={onClose}>
      {'share' in navigator && (
        <Row icon={Share2} title={t.share} onClick={() => ignoreFailure(navigator.share({ title, url }))} />
      )}
      {/* A plain http address has no clipboard; the link can still be selected. */}
      <Row
        icon={Link2}
        title={t.copyLink}
        detail={url}
        onClick={'clipboard' in navigator ? () => ignoreFailure(copy()) : undefined}
      />
      <Row icon={QrCode} title={t.qrCode} to={`/QrCode?path=${encodeURIComponent(path)}`} />
      {hasBadge && <Row icon={Award} title={t.badge} onClick={() => setShowsBadge(true)} />}
    </Sheet>
  );
}
