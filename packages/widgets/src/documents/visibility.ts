import type { Visibility } from '@attestry/contracts/catalog';
import { Globe, KeyRound, Lock, type LucideIcon } from 'lucide-react';

export const visibilityLooks: Record<
  Visibility,
  { label: string; description: string; icon: LucideIcon }
> = {
  public: { label: 'Public', description: 'Anyone can download it.', icon: Globe },
  on_request: {
    label: 'On request',
    description: 'Listed; you approve each buyer.',
    icon: KeyRound,
  },
  private: { label: 'Private', description: 'Not shown on your profile.', icon: Lock },
};
