import { limits } from '@plaza/shared-api';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountWords } from '../../i18n/account';
import { api, ignoreFailure } from '../../lib/api';
import type { Binding } from '../../lib/use-form';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';

export function NicknameField(binding: Binding<string>): ReactElement {
  const t = useAccountWords();
  const suggest = (): void =>
    ignoreFailure(api.getRandomNickname().then(({ nickname }) => binding.onChange(nickname)));
  return (
    <Field
      label={t.nickname}
      autoComplete="nickname"
      limit={limits.nickname}
      {...binding}
      addon={<Button icon={Dices} aria-label={t.randomNickname} onClick={suggest} />}
    />
  );
}
