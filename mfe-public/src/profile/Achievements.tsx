import type { VendorProfile } from '@attestry/contracts/vendors';
import { Grid, Row, Text } from '@attestry/ui';
import {
  Award,
  Crown,
  Database,
  DatabaseBackup,
  KeyRound,
  LockKeyhole,
  Medal,
  Network,
  Siren,
  Sprout,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import { styled } from 'styled-components';
import { ProfileSection } from './ProfileSection';

const icons = new Map<string, LucideIcon>([
  ['Access Guardian', KeyRound],
  ['Data Defender', Database],
  ['Response Warrior', Siren],
  ['Backup Champion', DatabaseBackup],
  ['Network Shield', Network],
  ['Crypto Master', LockKeyhole],
  ['Security Mastery', Crown],
  ['Security Excellence', Trophy],
  ['Security Professional', Medal],
  ['Security Starter', Sprout],
]);

const iconFor = (name: string) => icons.get(name.split(' - ')[0] ?? name) ?? Award;

const Medallion = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 34px;
  height: 34px;
  border: 1px solid var(--brand-border);
  border-radius: 50%;
  background: var(--brand-soft);
  color: var(--brand-text);
`;

export function Achievements({ achievements }: Pick<VendorProfile, 'achievements'>) {
  if (achievements.length === 0) return null;
  return (
    <ProfileSection title="Achievement Badges">
      <Grid as="ul" gap={3} min={190}>
        {achievements.map(({ id, achievementName, domain, domainScore }) => {
          const Icon = iconFor(achievementName);
          return (
            <Row as="li" key={id} gap={3} wrap={false}>
              <Medallion>
                <Icon />
              </Medallion>
              <div>
                <Text strong>{achievementName}</Text>
                <Text size="xs" tone="muted">
                  {domain ?? 'Overall'} · {domainScore}%
                </Text>
              </div>
            </Row>
          );
        })}
      </Grid>
    </ProfileSection>
  );
}
