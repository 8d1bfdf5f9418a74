import { Button, Facts, Notice, Row, Stack, UserText } from '@attestry/ui';
import type { Rival } from './clash';

// "This one" would be read as the text above the buttons, which is the one that it discards.
const words = {
  colleague: { whose: 'Their', mine: 'Keep Mine', theirs: 'Keep Theirs' },
  self: { whose: 'The other tab’s', mine: 'Keep This Tab’s', theirs: 'Keep the Other Tab’s' },
};

interface ClashNoticeProps {
  rival: Rival;
  message: string;
  /** What was saved first. */
  saved: { answer?: string | null; evidence?: string; comment?: string | null };
  onKeep: (whose: 'mine' | 'theirs') => void;
}

/** Another save of an answer came first, and the person chooses which stands. */
export function ClashNotice({ rival, message, saved, onKeep }: ClashNoticeProps) {
  const { whose, mine, theirs } = words[rival];
  const { answer, evidence, comment } = saved;
  return (
    <Notice tone="danger" title={`Not saved. ${message}`}>
      <Stack gap={3} style={{ paddingTop: 'var(--space-2)' }}>
        <Facts
          facts={[
            {
              label: `${whose} answer`,
              value: <UserText>{answer || 'None'}</UserText>,
              wide: true,
            },
            { label: `${whose} evidence`, value: evidence, wide: true },
            {
              label: `${whose} comment`,
              value: comment && <UserText>{comment}</UserText>,
              wide: true,
            },
          ]}
        />
        <Row gap={2}>
          <Button size="sm" onClick={() => onKeep('mine')}>
            {mine}
          </Button>
          <Button size="sm" onClick={() => onKeep('theirs')}>
            {theirs}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
