import type { Feedback } from '@attestry/contracts/vendors';
import { download, DownloadButton, Stack, Text } from '@attestry/ui';
import { Paperclip } from 'lucide-react';
import { Detail, Excerpt } from '../lists/cells';

export function FeedbackText({ item }: { item: Feedback }) {
  const { title, description, feature, bugUrl, attachmentId, attachmentFilename } = item;

  return (
    <Stack gap={1} align="flex-start">
      <Text strong>
        <bdi>{title}</bdi>
      </Text>
      <Excerpt text={description} />
      {feature && (
        <Detail>
          Feature: <bdi>{feature}</bdi>
        </Detail>
      )}
      {/* Not a link: any visitor can put any address here. */}
      {bugUrl && (
        <Detail>
          Page: <bdi>{bugUrl}</bdi>
        </Detail>
      )}
      {attachmentId && (
        <DownloadButton
          icon={Paperclip}
          aria-label={`Download ${attachmentFilename ?? 'attachment'}`}
          save={() =>
            download('GET /api/admin/feedback-attachments/:attachmentId', {
              params: { attachmentId },
            })
          }
        >
          <bdi>{attachmentFilename ?? 'Attachment'}</bdi>
        </DownloadButton>
      )}
    </Stack>
  );
}
