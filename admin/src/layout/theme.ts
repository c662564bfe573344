import type { PaletteOptions, ThemeOptions } from '@mui/material';

const FONTS =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", Arial, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

const palettes = {
  light: {
    mode: 'light',
    primary: { main: '#2456e0' },
    secondary: { main: '#2456e0' },
    success: { main: '#136c3a' },
    warning: { main: '#8a5200' },
    error: { main: '#bb2424' },
    info: { main: '#2456e0' },
    background: { default: '#f5f6f9', paper: '#ffffff' },
    text: { primary: '#171b26', secondary: '#565e70' },
    divider: '#e2e5ec',
  },
  dark: {
    mode: 'dark',
    primary: { main: '#8fadff' },
    secondary: { main: '#8fadff' },
    success: { main: '#62d295' },
    warning: { main: '#f0b757' },
    error: { main: '#ff9690' },
    info: { main: '#8fadff' },
    background: { default: '#0f1218', paper: '#181c25' },
    text: { primary: '#e9ecf3', secondary: '#a3abbc' },
    divider: '#2b313e',
  },
} satisfies Record<string, PaletteOptions>;

function themeOf(palette: (typeof palettes)[keyof typeof palettes]): ThemeOptions {
  const field = { variant: 'outlined', size: 'small', margin: 'dense', fullWidth: true } as const;
  return {
    palette,
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: FONTS,
      h1: { fontSize: '1.375rem', fontWeight: 650, lineHeight: 1.4 },
      h2: { fontSize: '0.9375rem', fontWeight: 650, lineHeight: 1.5 },
      h3: { fontSize: '1.125rem', fontWeight: 650, lineHeight: 1.4 },
      body1: { fontSize: '0.875rem' },
      body2: { fontSize: '0.8125rem' },
      button: { textTransform: 'none', fontWeight: 600, fontSize: '0.8125rem' },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          ':root': { colorScheme: palette.mode },
          'a:focus-visible, .MuiButtonBase-root.Mui-focusVisible': {
            outline: `2px solid ${palette.primary.main}`,
            outlineOffset: -1,
          },
          '@media (prefers-reduced-motion: reduce)': {
            '*': { animationDuration: '0s !important', transitionDuration: '0s !important' },
          },
        },
      },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: { root: { whiteSpace: 'nowrap', minWidth: 44 } },
      },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      MuiCard: { defaultProps: { variant: 'outlined' } },
      MuiLink: { defaultProps: { underline: 'hover' } },
      MuiTextField: { defaultProps: field },
      MuiFormControl: { defaultProps: field },
      MuiAutocomplete: { defaultProps: { fullWidth: true } },
      MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.0625rem', fontWeight: 650 } } },
      MuiToggleButton: { styleOverrides: { root: { color: palette.text.secondary, padding: '4px 12px' } } },
      MuiTableCell: {
        styleOverrides: {
          root: { borderColor: palette.divider },
          sizeSmall: { padding: '8px 12px' },
          head: { color: palette.text.secondary, fontWeight: 600, whiteSpace: 'nowrap' },
        },
      },
    },
  };
}

export const lightTheme = themeOf(palettes.light);
export const darkTheme = themeOf(palettes.dark);
