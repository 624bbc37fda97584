import type { ReactNode } from 'react';
import { useFormat } from './format.ts';
import './BarChart.css';

export interface Bar {
  /** For example the day. The first and last labels are shown below the chart. */
  label: string;
  value: number;
}

interface BarChartProps {
  /** Accessible text alternative for the chart. */
  label: string;
  bars: Bar[];
  height?: number;
  /** Omits the scale and the axis, for use in a table cell or row. */
  compact?: boolean;
}

export function BarChart({ label, bars, compact, height = compact ? 20 : 72 }: BarChartProps): ReactNode {
  const format = useFormat();
  const maxValue = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div className="chart" role="img" aria-label={label}>
      {!compact && <div className="chart-scale">{format.number(maxValue)}</div>}
      <svg viewBox={`0 0 ${bars.length} ${height}`} preserveAspectRatio="none" height={height} aria-hidden>
        {bars.map((bar, index) => {
          const size = bar.value > 0 ? Math.max(1.5, (bar.value / maxValue) * height) : 0;
          return (
            <g key={index}>
              <title>{`${bar.label}: ${format.number(bar.value)}`}</title>
              <rect x={index} width={1} height={height} fill="transparent" />
              <rect x={index + 0.12} y={height - size} width={0.76} height={size} />
            </g>
          );
        })}
      </svg>
      {!compact && (
        <div className="chart-axis">
          <span>{bars[0]?.label}</span>
          <span>{bars.at(-1)?.label}</span>
        </div>
      )}
    </div>
  );
}
