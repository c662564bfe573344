import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useLanguage } from '../i18n/use-text';

interface TrendChartProps {
  label: string;
  points: { day: string; value: number | null }[];
  format: (value: number) => string;
}

export function TrendChart({ label, points, format }: TrendChartProps): ReactElement {
  const { palette } = useTheme();
  const language = useLanguage();
  // A day is a date in the site's zone already, so it must not shift into the browser's.
  const formatDay = (day: unknown): string =>
    new Date(String(day)).toLocaleDateString(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });
  const axis = { axisLine: false, tickLine: false, tick: { fill: palette.text.secondary, fontSize: 11 } };
  return (
    <BarChart
      responsive
      data={points}
      aria-label={label}
      style={{ width: '100%', height: '100%' }}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke={palette.divider} />
      <XAxis {...axis} dataKey="day" tickFormatter={formatDay} minTickGap={48} height={22} />
      <YAxis {...axis} tickFormatter={format} tickCount={3} allowDecimals={false} width={52} />
      <Tooltip
        cursor={{ fill: palette.action.hover }}
        labelFormatter={formatDay}
        formatter={(value) => format(Number(value))}
        contentStyle={{ background: palette.background.paper, borderColor: palette.divider, borderRadius: 8 }}
      />
      <Bar
        dataKey="value"
        name={label}
        fill={palette.primary.main}
        radius={[2, 2, 0, 0]}
        maxBarSize={24}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
