import DarkIcon from '@mui/icons-material/DarkModeOutlined';
import LightIcon from '@mui/icons-material/LightModeOutlined';
import TranslateIcon from '@mui/icons-material/TranslateOutlined';
import { useTheme as useAppliedTheme } from '@mui/material';
import { type ReactElement, useEffect } from 'react';
import { useLocaleState, useTheme } from 'react-admin';
import { useLanguage } from '../i18n/use-text';
import { IconAction } from '../ui/IconAction';

export function Preferences(): ReactElement {
  const language = useLanguage();
  const [, setLocale] = useLocaleState();
  const [, setTheme] = useTheme();
  const isDark = useAppliedTheme().palette.mode === 'dark';
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      <IconAction
        label="shell.otherLanguage"
        icon={TranslateIcon}
        onClick={() => setLocale(language === 'en' ? 'zh-CN' : 'en')}
      />
      <IconAction
        label={isDark ? 'shell.lightTheme' : 'shell.darkTheme'}
        icon={isDark ? LightIcon : DarkIcon}
        onClick={() => setTheme(isDark ? 'light' : 'dark')}
      />
    </>
  );
}
