// An owner is any text. One that is a member's address is that colleague.
import { Input } from '@attestry/ui';
import { useId, type ComponentProps } from 'react';
import { useMembers } from '../../company/members';

export const ownerHint = 'A colleague, who is then told, or any name or team.';

// Every row of a list asks.
const staleTime = 60_000;

const useColleagues = (enabled = true) => useMembers({ enabled, staleTime }).data?.items ?? [];

export function OwnerName({ owner }: { owner: string }) {
  const colleague = useColleagues(owner.includes('@')).find(
    ({ email }) => email === owner.toLowerCase(),
  );
  return <bdi title={owner}>{colleague?.name ?? owner}</bdi>;
}

export function OwnerInput(props: ComponentProps<'input'>) {
  const list = useId();
  const colleagues = useColleagues();
  return (
    <>
      <Input autoComplete="off" list={list} {...props} />
      <datalist id={list}>
        {colleagues.map(({ email, name }) => (
          <option key={email} value={email} label={name ?? undefined} />
        ))}
      </datalist>
    </>
  );
}
