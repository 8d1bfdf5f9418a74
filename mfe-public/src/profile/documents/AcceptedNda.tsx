import { Popover, QueryView, Skeleton, TextButton, useApiQuery } from '@attestry/ui';
import { NdaText } from '@attestry/widgets';

function Wording({ ndaId }: { ndaId: string }) {
  return (
    <QueryView
      query={useApiQuery('GET /api/nda/:ndaId', { params: { ndaId } })}
      skeleton={<Skeleton height={120} />}
    >
      {({ text }) => <NdaText text={text} />}
    </QueryView>
  );
}

export function AcceptedNda({ ndaId }: { ndaId: string }) {
  return (
    <Popover
      label="What your company accepted"
      width={480}
      trigger={<TextButton data-print="hide">Read your NDA</TextButton>}
    >
      <Wording ndaId={ndaId} />
    </Popover>
  );
}
