export type Tone = 'neutral' | 'brand' | 'success' | 'warning' | 'danger';

export const toneColors: Record<Tone, { text: string; soft: string }> = {
  neutral: { text: 'var(--text-secondary)', soft: 'var(--surface-muted)' },
  brand: { text: 'var(--brand-text)', soft: 'var(--brand-soft)' },
  success: { text: 'var(--success)', soft: 'var(--success-soft)' },
  warning: { text: 'var(--warning)', soft: 'var(--warning-soft)' },
  danger: { text: 'var(--danger)', soft: 'var(--danger-soft)' },
};
